"""Starting OpenCorvus or OpenCode as a child process."""
