"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.49"
CONTRACT_HASH = "9a57e8f4bda8bdc76ccca2551a4494e89f03893a9adf2e659c9ddecdeac3a067"
