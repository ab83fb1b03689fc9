"""Checkouts of a project in which agents work side by side."""

from ._client import AsyncWorktree, AsyncWorktrees, Worktree, Worktrees

__all__ = ["AsyncWorktree", "AsyncWorktrees", "Worktree", "Worktrees"]
