"""The rules that users write, `Policy` and `Confinement`, and the parsers that they need."""
