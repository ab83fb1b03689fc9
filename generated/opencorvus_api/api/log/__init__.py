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
        """Download all of the server's logs as a ZIP."""
        from .export import LogExport

        return LogExport(self._requester)

    @cached_property
    def files(self) -> LogFiles:
        """Show which log files the server has, and which one is in use."""
        from .files import LogFiles

        return LogFiles(self._requester)

    @cached_property
    def read(self) -> LogRead:
        """Fetch the end of a log file, chosen by name."""
        from .read import LogRead

        return LogRead(self._requester)

    @cached_property
    def tail(self) -> LogTail:
        """Fetch the end of the log file that is in use."""
        from .tail import LogTail

        return LogTail(self._requester)


class AsyncLogNamespace(AsyncBound):
    """`client.log`"""

    @cached_property
    def export(self) -> AsyncLogExport:
        """Download all of the server's logs as a ZIP."""
        from .export import AsyncLogExport

        return AsyncLogExport(self._requester)

    @cached_property
    def files(self) -> AsyncLogFiles:
        """Show which log files the server has, and which one is in use."""
        from .files import AsyncLogFiles

        return AsyncLogFiles(self._requester)

    @cached_property
    def read(self) -> AsyncLogRead:
        """Fetch the end of a log file, chosen by name."""
        from .read import AsyncLogRead

        return AsyncLogRead(self._requester)

    @cached_property
    def tail(self) -> AsyncLogTail:
        """Fetch the end of the log file that is in use."""
        from .tail import AsyncLogTail

        return AsyncLogTail(self._requester)
