"""The backend for OpenCorvus, with the workarounds for its defects."""
