"""`client.log`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .export import AsyncLogExport, LogExport
    from .files import AsyncLogFiles, LogFiles
    from .read import AsyncLogRead, LogRead
    from .tail import AsyncLogTail, LogTail


class LogNamespace(Bound):
    """`client.log`"""

    @cached_property
    def export(self) -> LogExport:
        """GET /log/export"""
        from .export import LogExport

        return LogExport(self._requester)

    @cached_property
    def files(self) -> LogFiles:
        """GET /log/files"""
        from .files import LogFiles

        return LogFiles(self._requester)

    @cached_property
    def read(self) -> LogRead:
        """GET /log"""
        from .read import LogRead

        return LogRead(self._requester)

    @cached_property
    def tail(self) -> LogTail:
        """GET /log/tail"""
        from .tail import LogTail

        return LogTail(self._requester)


class AsyncLogNamespace(AsyncBound):
    """`client.log`"""

    @cached_property
    def export(self) -> AsyncLogExport:
        """GET /log/export"""
        from .export import AsyncLogExport

        return AsyncLogExport(self._requester)

    @cached_property
    def files(self) -> AsyncLogFiles:
        """GET /log/files"""
        from .files import AsyncLogFiles

        return AsyncLogFiles(self._requester)

    @cached_property
    def read(self) -> AsyncLogRead:
        """GET /log"""
        from .read import AsyncLogRead

        return AsyncLogRead(self._requester)

    @cached_property
    def tail(self) -> AsyncLogTail:
        """GET /log/tail"""
        from .tail import AsyncLogTail

        return AsyncLogTail(self._requester)
