"""A thread's whole conversation: its values, how it is read from a server, and its two formats."""
