"""`client.find`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .files import AsyncFindFiles, FindFiles
    from .symbols import AsyncFindSymbols, FindSymbols
    from .text import AsyncFindText, FindText


class FindNamespace(Bound):
    """`client.find`"""

    @cached_property
    def files(self) -> FindFiles:
        """GET /find/file"""
        from .files import FindFiles

        return FindFiles(self._requester)

    @cached_property
    def symbols(self) -> FindSymbols:
        """GET /find/symbol"""
        from .symbols import FindSymbols

        return FindSymbols(self._requester)

    @cached_property
    def text(self) -> FindText:
        """GET /find"""
        from .text import FindText

        return FindText(self._requester)


class AsyncFindNamespace(AsyncBound):
    """`client.find`"""

    @cached_property
    def files(self) -> AsyncFindFiles:
        """GET /find/file"""
        from .files import AsyncFindFiles

        return AsyncFindFiles(self._requester)

    @cached_property
    def symbols(self) -> AsyncFindSymbols:
        """GET /find/symbol"""
        from .symbols import AsyncFindSymbols

        return AsyncFindSymbols(self._requester)

    @cached_property
    def text(self) -> AsyncFindText:
        """GET /find"""
        from .text import AsyncFindText

        return AsyncFindText(self._requester)
