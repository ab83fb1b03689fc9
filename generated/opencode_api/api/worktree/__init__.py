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
        """Make another checkout of a project."""
        from .create import WorktreeCreate

        return WorktreeCreate(self._requester)

    @cached_property
    def list(self) -> WorktreeList:
        """List a project's checkouts."""
        from .list_ import WorktreeList

        return WorktreeList(self._requester)

    @cached_property
    def refresh(self) -> WorktreeRefresh:
        """Look again for a project's checkouts."""
        from .refresh import WorktreeRefresh

        return WorktreeRefresh(self._requester)

    @cached_property
    def remove(self) -> WorktreeRemove:
        """Delete one of a project's checkouts."""
        from .remove import WorktreeRemove

        return WorktreeRemove(self._requester)


class AsyncWorktreeNamespace(AsyncBound):
    """`client.opencode.worktree`"""

    @cached_property
    def create(self) -> AsyncWorktreeCreate:
        """Make another checkout of a project."""
        from .create import AsyncWorktreeCreate

        return AsyncWorktreeCreate(self._requester)

    @cached_property
    def list(self) -> AsyncWorktreeList:
        """List a project's checkouts."""
        from .list_ import AsyncWorktreeList

        return AsyncWorktreeList(self._requester)

    @cached_property
    def refresh(self) -> AsyncWorktreeRefresh:
        """Look again for a project's checkouts."""
        from .refresh import AsyncWorktreeRefresh

        return AsyncWorktreeRefresh(self._requester)

    @cached_property
    def remove(self) -> AsyncWorktreeRemove:
        """Delete one of a project's checkouts."""
        from .remove import AsyncWorktreeRemove

        return AsyncWorktreeRemove(self._requester)
