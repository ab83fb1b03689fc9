"""`client.opencode.rpc`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .call import AsyncRpcCall, RpcCall


class RpcNamespace(Bound):
    """`client.opencode.rpc`"""

    @cached_property
    def call(self) -> RpcCall:
        """Call a method that a plugin provides."""
        from .call import RpcCall

        return RpcCall(self._requester)


class AsyncRpcNamespace(AsyncBound):
    """`client.opencode.rpc`"""

    @cached_property
    def call(self) -> AsyncRpcCall:
        """Call a method that a plugin provides."""
        from .call import AsyncRpcCall

        return AsyncRpcCall(self._requester)
