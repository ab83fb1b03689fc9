"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.49"
CONTRACT_HASH = "f601fd4bfa2b10e72fd09a9bf4e9dc29c4a30e0c5a517992472a21219f837e11"
