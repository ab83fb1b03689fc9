"""OpenCode's spelling, habits and defects."""
