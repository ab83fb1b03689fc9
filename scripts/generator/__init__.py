"""`make generate` builds the `opencorvus_api` package and the operation index from `openapi.json`."""
