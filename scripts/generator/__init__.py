"""`make generate`: from `openapi.json` to the `opencorvus_api` package and the operation index."""
