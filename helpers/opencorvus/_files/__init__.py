"""Snapshots of a project's files, their differences, and writing them back. Threads and worktrees build on this."""
