"""The typed OpenCorvus client, generated from openapi.json by `make generate`. Do not edit it."""

SERVER_VERSION = "0.0.52"
CONTRACT_HASH = "27c0032b6c0fdb80871dc9a6a483f52a18d8d3de14ecf0af8fc5ef76aa2a360a"
