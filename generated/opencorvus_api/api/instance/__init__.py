"""`client.instance`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .dispose import AsyncInstanceDispose, InstanceDispose


class InstanceNamespace(Bound):
    """`client.instance`"""

    @cached_property
    def dispose(self) -> InstanceDispose:
        """Unload this project from the server's memory; the next request loads it again."""
        from .dispose import InstanceDispose

        return InstanceDispose(self._requester)


class AsyncInstanceNamespace(AsyncBound):
    """`client.instance`"""

    @cached_property
    def dispose(self) -> AsyncInstanceDispose:
        """Unload this project from the server's memory; the next request loads it again."""
        from .dispose import AsyncInstanceDispose

        return AsyncInstanceDispose(self._requester)
