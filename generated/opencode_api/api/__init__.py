"""A package for each top-level namespace, and in it a module for each operation."""
