"""Starts and stops a server process. It knows nothing of runs, policies, tools, hooks or confinement."""
