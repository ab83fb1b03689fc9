"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.49"
CONTRACT_HASH = "1700954be93e1976568d6aa6bbcb3c1ef8943931a560904eb7819ec0268cbb59"
