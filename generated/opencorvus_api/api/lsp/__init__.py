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
        """GET /lsp"""
        from .status import LspStatus

        return LspStatus(self._requester)


class AsyncLspNamespace(AsyncBound):
    """`client.lsp`"""

    @cached_property
    def status(self) -> AsyncLspStatus:
        """GET /lsp"""
        from .status import AsyncLspStatus

        return AsyncLspStatus(self._requester)
