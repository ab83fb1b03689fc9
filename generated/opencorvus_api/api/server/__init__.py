"""`client.server`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .restart import AsyncServerRestart, ServerRestart
    from .shutdown import AsyncServerShutdown, ServerShutdown


class ServerNamespace(Bound):
    """`client.server`"""

    @cached_property
    def restart(self) -> ServerRestart:
        """Replace the server's process with a fresh one."""
        from .restart import ServerRestart

        return ServerRestart(self._requester)

    @cached_property
    def shutdown(self) -> ServerShutdown:
        """Stop the server, and with it all running work."""
        from .shutdown import ServerShutdown

        return ServerShutdown(self._requester)


class AsyncServerNamespace(AsyncBound):
    """`client.server`"""

    @cached_property
    def restart(self) -> AsyncServerRestart:
        """Replace the server's process with a fresh one."""
        from .restart import AsyncServerRestart

        return AsyncServerRestart(self._requester)

    @cached_property
    def shutdown(self) -> AsyncServerShutdown:
        """Stop the server, and with it all running work."""
        from .shutdown import AsyncServerShutdown

        return AsyncServerShutdown(self._requester)
