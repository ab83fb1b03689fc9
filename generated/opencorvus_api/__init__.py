"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.52"
CONTRACT_HASH = "45c27d1abbf4529cedb9570a2a518a6b5ecc407aaeb13419795ad7c01da3841a"
