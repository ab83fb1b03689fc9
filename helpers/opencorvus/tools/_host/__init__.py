"""Serves Python tools to an agent server over MCP."""
