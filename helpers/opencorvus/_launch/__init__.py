"""Joins the start of a server with what agents need in it: the plugin, the trust check, confinement and tools."""
