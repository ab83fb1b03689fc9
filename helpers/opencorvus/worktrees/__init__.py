"""Checkouts of a project in which agents work side by side."""

from ._client import AsyncWorktrees, Worktree, Worktrees
from ._worktree import AsyncWorktree

__all__ = ["AsyncWorktree", "AsyncWorktrees", "Worktree", "Worktrees"]
