"""Frozen data that runs and tasks share. Nothing here talks to a server."""
