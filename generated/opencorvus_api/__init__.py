"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.49"
CONTRACT_HASH = "234f783e6d797b01ae88b89cf62fee6214d7db47ad7ba9bfb5a8beef59dbc880"
