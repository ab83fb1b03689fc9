"""Confinement: the operating system limits an agent's commands, and the plugin holds its other tools to the same."""
