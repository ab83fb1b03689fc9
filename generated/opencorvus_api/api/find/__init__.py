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
        """Find paths by name; gives at most 200."""
        from .files import FindFiles

        return FindFiles(self._requester)

    @cached_property
    def symbols(self) -> FindSymbols:
        """Look up code symbols; on OpenCorvus the list is always empty."""
        from .symbols import FindSymbols

        return FindSymbols(self._requester)

    @cached_property
    def text(self) -> FindText:
        """Find lines that match a regular expression; gives at most 10 for each file."""
        from .text import FindText

        return FindText(self._requester)


class AsyncFindNamespace(AsyncBound):
    """`client.find`"""

    @cached_property
    def files(self) -> AsyncFindFiles:
        """Find paths by name; gives at most 200."""
        from .files import AsyncFindFiles

        return AsyncFindFiles(self._requester)

    @cached_property
    def symbols(self) -> AsyncFindSymbols:
        """Look up code symbols; on OpenCorvus the list is always empty."""
        from .symbols import AsyncFindSymbols

        return AsyncFindSymbols(self._requester)

    @cached_property
    def text(self) -> AsyncFindText:
        """Find lines that match a regular expression; gives at most 10 for each file."""
        from .text import AsyncFindText

        return AsyncFindText(self._requester)
