"""`client.worktree`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .create import AsyncWorktreeCreate, WorktreeCreate
    from .list_ import AsyncWorktreeList, WorktreeList
    from .remove import AsyncWorktreeRemove, WorktreeRemove
    from .reset import AsyncWorktreeReset, WorktreeReset


class WorktreeNamespace(Bound):
    """`client.worktree`"""

    @cached_property
    def create(self) -> WorktreeCreate:
        """Add a git worktree, and run the project's start command in it."""
        from .create import WorktreeCreate

        return WorktreeCreate(self._requester)

    @cached_property
    def list(self) -> WorktreeList:
        """Show the folders of the project's extra worktrees."""
        from .list_ import WorktreeList

        return WorktreeList(self._requester)

    @cached_property
    def remove(self) -> WorktreeRemove:
        """Delete a worktree from disk, and its branch too."""
        from .remove import WorktreeRemove

        return WorktreeRemove(self._requester)

    @cached_property
    def reset(self) -> WorktreeReset:
        """Put a worktree back to the default branch or base_ref; its changes are lost."""
        from .reset import WorktreeReset

        return WorktreeReset(self._requester)


class AsyncWorktreeNamespace(AsyncBound):
    """`client.worktree`"""

    @cached_property
    def create(self) -> AsyncWorktreeCreate:
        """Add a git worktree, and run the project's start command in it."""
        from .create import AsyncWorktreeCreate

        return AsyncWorktreeCreate(self._requester)

    @cached_property
    def list(self) -> AsyncWorktreeList:
        """Show the folders of the project's extra worktrees."""
        from .list_ import AsyncWorktreeList

        return AsyncWorktreeList(self._requester)

    @cached_property
    def remove(self) -> AsyncWorktreeRemove:
        """Delete a worktree from disk, and its branch too."""
        from .remove import AsyncWorktreeRemove

        return AsyncWorktreeRemove(self._requester)

    @cached_property
    def reset(self) -> AsyncWorktreeReset:
        """Put a worktree back to the default branch or base_ref; its changes are lost."""
        from .reset import AsyncWorktreeReset

        return AsyncWorktreeReset(self._requester)
