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
        """POST /experimental/worktree"""
        from .create import WorktreeCreate

        return WorktreeCreate(self._requester)

    @cached_property
    def list(self) -> WorktreeList:
        """GET /experimental/worktree"""
        from .list_ import WorktreeList

        return WorktreeList(self._requester)

    @cached_property
    def remove(self) -> WorktreeRemove:
        """DELETE /experimental/worktree"""
        from .remove import WorktreeRemove

        return WorktreeRemove(self._requester)

    @cached_property
    def reset(self) -> WorktreeReset:
        """POST /experimental/worktree/reset"""
        from .reset import WorktreeReset

        return WorktreeReset(self._requester)


class AsyncWorktreeNamespace(AsyncBound):
    """`client.worktree`"""

    @cached_property
    def create(self) -> AsyncWorktreeCreate:
        """POST /experimental/worktree"""
        from .create import AsyncWorktreeCreate

        return AsyncWorktreeCreate(self._requester)

    @cached_property
    def list(self) -> AsyncWorktreeList:
        """GET /experimental/worktree"""
        from .list_ import AsyncWorktreeList

        return AsyncWorktreeList(self._requester)

    @cached_property
    def remove(self) -> AsyncWorktreeRemove:
        """DELETE /experimental/worktree"""
        from .remove import AsyncWorktreeRemove

        return AsyncWorktreeRemove(self._requester)

    @cached_property
    def reset(self) -> AsyncWorktreeReset:
        """POST /experimental/worktree/reset"""
        from .reset import AsyncWorktreeReset

        return AsyncWorktreeReset(self._requester)
