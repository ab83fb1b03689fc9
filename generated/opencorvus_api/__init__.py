"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.52"
CONTRACT_HASH = "7a879823f9c37a878aff16b74d5853ef09bbae7cb1dc9a08308b812b1ff12b4c"
