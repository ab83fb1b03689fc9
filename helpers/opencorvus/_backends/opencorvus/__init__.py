"""OpenCorvus's spelling, habits and defects."""
