"""`client.export`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .session import AsyncExportSession, ExportSession


class ExportNamespace(Bound):
    """`client.export`"""

    @cached_property
    def session(self) -> ExportSession:
        """GET /export/session/{sessionID}"""
        from .session import ExportSession

        return ExportSession(self._requester)


class AsyncExportNamespace(AsyncBound):
    """`client.export`"""

    @cached_property
    def session(self) -> AsyncExportSession:
        """GET /export/session/{sessionID}"""
        from .session import AsyncExportSession

        return AsyncExportSession(self._requester)
