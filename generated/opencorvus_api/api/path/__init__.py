"""`client.path`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .get import AsyncPathGet, PathGet


class PathNamespace(Bound):
    """`client.path`"""

    @cached_property
    def get(self) -> PathGet:
        """Show the server's folders for the project, its config and its state."""
        from .get import PathGet

        return PathGet(self._requester)


class AsyncPathNamespace(AsyncBound):
    """`client.path`"""

    @cached_property
    def get(self) -> AsyncPathGet:
        """Show the server's folders for the project, its config and its state."""
        from .get import AsyncPathGet

        return AsyncPathGet(self._requester)
