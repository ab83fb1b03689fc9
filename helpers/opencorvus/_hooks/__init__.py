"""Hooks: Python functions that the server's plugin consults about each tool call."""
