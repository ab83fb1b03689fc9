"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.49"
CONTRACT_HASH = "d1b471983226e3aecd5d3231c1c89245846ec666aceff16025dd7d6d80821205"
