"""`client.tool`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .ids import AsyncToolIds, ToolIds
    from .list_ import AsyncToolList, ToolList


class ToolNamespace(Bound):
    """`client.tool`"""

    @cached_property
    def ids(self) -> ToolIds:
        """List the names of the built-in tools; MCP tools are left out."""
        from .ids import ToolIds

        return ToolIds(self._requester)

    @cached_property
    def list(self) -> ToolList:
        """Describe the built-in tools as a model would see them; MCP tools are left out."""
        from .list_ import ToolList

        return ToolList(self._requester)


class AsyncToolNamespace(AsyncBound):
    """`client.tool`"""

    @cached_property
    def ids(self) -> AsyncToolIds:
        """List the names of the built-in tools; MCP tools are left out."""
        from .ids import AsyncToolIds

        return AsyncToolIds(self._requester)

    @cached_property
    def list(self) -> AsyncToolList:
        """Describe the built-in tools as a model would see them; MCP tools are left out."""
        from .list_ import AsyncToolList

        return AsyncToolList(self._requester)
