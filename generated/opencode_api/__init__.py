"""The typed OpenCode client, generated from openapi.opencode.json by `make generate`. Do not edit it."""

SERVER_VERSION = "2.2.5"
CONTRACT_HASH = "ef35fceea266c139a58a5d0a5d285744d3af3351632e9e3a2a98c8e6a36f48fe"
