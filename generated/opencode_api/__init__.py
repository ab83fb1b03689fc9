"""The typed OpenCode client, generated from openapi.opencode.json by `make generate`. Do not edit it."""

SERVER_VERSION = "2.2.5"
CONTRACT_HASH = "da30dfd84c9788d23c6f262dbfbb54843d0aa0ae4739c0e859dce876a9004ad1"
