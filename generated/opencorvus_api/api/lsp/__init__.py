"""`client.lsp`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .status import AsyncLspStatus, LspStatus


class LspNamespace(Bound):
    """`client.lsp`"""

    @cached_property
    def status(self) -> LspStatus:
        """List running language servers; on OpenCorvus the list is always empty."""
        from .status import LspStatus

        return LspStatus(self._requester)


class AsyncLspNamespace(AsyncBound):
    """`client.lsp`"""

    @cached_property
    def status(self) -> AsyncLspStatus:
        """List running language servers; on OpenCorvus the list is always empty."""
        from .status import AsyncLspStatus

        return AsyncLspStatus(self._requester)
