"""The backend for OpenCode 1, with the workarounds for its defects."""
