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
        """GET /experimental/tool/ids"""
        from .ids import ToolIds

        return ToolIds(self._requester)

    @cached_property
    def list(self) -> ToolList:
        """GET /experimental/tool"""
        from .list_ import ToolList

        return ToolList(self._requester)


class AsyncToolNamespace(AsyncBound):
    """`client.tool`"""

    @cached_property
    def ids(self) -> AsyncToolIds:
        """GET /experimental/tool/ids"""
        from .ids import AsyncToolIds

        return AsyncToolIds(self._requester)

    @cached_property
    def list(self) -> AsyncToolList:
        """GET /experimental/tool"""
        from .list_ import AsyncToolList

        return AsyncToolList(self._requester)
