"""`client.opencode.server`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .connect import AsyncServerConnect, ServerConnect
    from .info import AsyncServerInfo, ServerInfo
    from .pair import AsyncServerPair, ServerPair


class ServerNamespace(Bound):
    """`client.opencode.server`"""

    @cached_property
    def connect(self) -> ServerConnect:
        """Trade a pairing code for access to the server."""
        from .connect import ServerConnect

        return ServerConnect(self._requester)

    @cached_property
    def info(self) -> ServerInfo:
        """Read the server's version, process id and addresses."""
        from .info import ServerInfo

        return ServerInfo(self._requester)

    @cached_property
    def pair(self) -> ServerPair:
        """Make a code with which another device can get access."""
        from .pair import ServerPair

        return ServerPair(self._requester)


class AsyncServerNamespace(AsyncBound):
    """`client.opencode.server`"""

    @cached_property
    def connect(self) -> AsyncServerConnect:
        """Trade a pairing code for access to the server."""
        from .connect import AsyncServerConnect

        return AsyncServerConnect(self._requester)

    @cached_property
    def info(self) -> AsyncServerInfo:
        """Read the server's version, process id and addresses."""
        from .info import AsyncServerInfo

        return AsyncServerInfo(self._requester)

    @cached_property
    def pair(self) -> AsyncServerPair:
        """Make a code with which another device can get access."""
        from .pair import AsyncServerPair

        return AsyncServerPair(self._requester)
