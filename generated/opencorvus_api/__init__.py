"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.52"
CONTRACT_HASH = "9afd1b1eeef6046d9bab5760b089ffb676efbf591ff0de7ae6eb973e0feb2d28"
