"""`client.terminal`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .open_ import AsyncTerminalOpen, TerminalOpen
    from .profiles import AsyncTerminalProfiles, TerminalProfiles


class TerminalNamespace(Bound):
    """`client.terminal`"""

    @cached_property
    def open(self) -> TerminalOpen:
        """Launch a terminal window on the server's desktop."""
        from .open_ import TerminalOpen

        return TerminalOpen(self._requester)

    @cached_property
    def profiles(self) -> TerminalProfiles:
        """List the shells that terminal.open can launch."""
        from .profiles import TerminalProfiles

        return TerminalProfiles(self._requester)


class AsyncTerminalNamespace(AsyncBound):
    """`client.terminal`"""

    @cached_property
    def open(self) -> AsyncTerminalOpen:
        """Launch a terminal window on the server's desktop."""
        from .open_ import AsyncTerminalOpen

        return AsyncTerminalOpen(self._requester)

    @cached_property
    def profiles(self) -> AsyncTerminalProfiles:
        """List the shells that terminal.open can launch."""
        from .profiles import AsyncTerminalProfiles

        return AsyncTerminalProfiles(self._requester)
