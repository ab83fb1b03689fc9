"""`make generate` builds the packages in `generated/` and the operation index from the contracts."""
