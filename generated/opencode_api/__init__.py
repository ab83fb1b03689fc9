"""The typed OpenCode client, generated from openapi.opencode.json by `make generate`. Do not edit it."""

SERVER_VERSION = "2.2.5"
CONTRACT_HASH = "c6ef3db068f627d27852bd169e71e839b18f54ab8be216762942162916d344cd"
