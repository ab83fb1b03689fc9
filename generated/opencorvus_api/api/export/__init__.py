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
        """Fetch a session and its messages in one reply."""
        from .session import ExportSession

        return ExportSession(self._requester)


class AsyncExportNamespace(AsyncBound):
    """`client.export`"""

    @cached_property
    def session(self) -> AsyncExportSession:
        """Fetch a session and its messages in one reply."""
        from .session import AsyncExportSession

        return AsyncExportSession(self._requester)
