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
        """POST /restart"""
        from .restart import ServerRestart

        return ServerRestart(self._requester)

    @cached_property
    def shutdown(self) -> ServerShutdown:
        """POST /shutdown"""
        from .shutdown import ServerShutdown

        return ServerShutdown(self._requester)


class AsyncServerNamespace(AsyncBound):
    """`client.server`"""

    @cached_property
    def restart(self) -> AsyncServerRestart:
        """POST /restart"""
        from .restart import AsyncServerRestart

        return AsyncServerRestart(self._requester)

    @cached_property
    def shutdown(self) -> AsyncServerShutdown:
        """POST /shutdown"""
        from .shutdown import AsyncServerShutdown

        return AsyncServerShutdown(self._requester)
