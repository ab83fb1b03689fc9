"""`client.opencode.worktree`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .create import AsyncWorktreeCreate, WorktreeCreate
    from .list_ import AsyncWorktreeList, WorktreeList
    from .refresh import AsyncWorktreeRefresh, WorktreeRefresh
    from .remove import AsyncWorktreeRemove, WorktreeRemove


class WorktreeNamespace(Bound):
    """`client.opencode.worktree`"""

    @cached_property
    def create(self) -> WorktreeCreate:
        """POST /api/worktree"""
        from .create import WorktreeCreate

        return WorktreeCreate(self._requester)

    @cached_property
    def list(self) -> WorktreeList:
        """GET /api/worktree"""
        from .list_ import WorktreeList

        return WorktreeList(self._requester)

    @cached_property
    def refresh(self) -> WorktreeRefresh:
        """POST /api/worktree/refresh"""
        from .refresh import WorktreeRefresh

        return WorktreeRefresh(self._requester)

    @cached_property
    def remove(self) -> WorktreeRemove:
        """DELETE /api/worktree"""
        from .remove import WorktreeRemove

        return WorktreeRemove(self._requester)


class AsyncWorktreeNamespace(AsyncBound):
    """`client.opencode.worktree`"""

    @cached_property
    def create(self) -> AsyncWorktreeCreate:
        """POST /api/worktree"""
        from .create import AsyncWorktreeCreate

        return AsyncWorktreeCreate(self._requester)

    @cached_property
    def list(self) -> AsyncWorktreeList:
        """GET /api/worktree"""
        from .list_ import AsyncWorktreeList

        return AsyncWorktreeList(self._requester)

    @cached_property
    def refresh(self) -> AsyncWorktreeRefresh:
        """POST /api/worktree/refresh"""
        from .refresh import AsyncWorktreeRefresh

        return AsyncWorktreeRefresh(self._requester)

    @cached_property
    def remove(self) -> AsyncWorktreeRemove:
        """DELETE /api/worktree"""
        from .remove import AsyncWorktreeRemove

        return AsyncWorktreeRemove(self._requester)
