"""`rpc.call`: POST /api/rpc/{rpcID}/{method}"""

from __future__ import annotations

from os import PathLike
from typing import Any

from opencorvus_api.codec import UNSET, Unset
from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.RpcOutput] = Operation(
    "rpc.call",
    "POST",
    "/api/rpc/{rpcID}/{method}",
    reply="json",
    decode=lambda value: _models.RpcOutput.from_dict(value),
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(rpc_id: object, method: object, directory: object, input: object) -> Call[_models.RpcOutput]:
    return Call(
        OPERATION,
        path={"rpcID": rpc_id, "method": method},
        query={"location[directory]": directory},
        json=_given({"input": input}, nullable=("input",)),
    )


class RpcCall(Bound):
    """Call a method that a plugin provides."""

    def __call__(
        self,
        rpc_id: str,
        method: str,
        *,
        directory: str | PathLike[str] | None = None,
        input: Unset | Any = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.RpcOutput:
        """Call a method that a plugin provides."""
        return self._requester.call(
            _call(rpc_id, method, directory, input).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        rpc_id: str,
        method: str,
        *,
        directory: str | PathLike[str] | None = None,
        input: Unset | Any = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.RpcOutput]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(rpc_id, method, directory, input).plus(extra_query, extra_body, extra_headers)
        )


class AsyncRpcCall(AsyncBound):
    """Call a method that a plugin provides."""

    async def __call__(
        self,
        rpc_id: str,
        method: str,
        *,
        directory: str | PathLike[str] | None = None,
        input: Unset | Any = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.RpcOutput:
        """Call a method that a plugin provides."""
        return await self._requester.call(
            _call(rpc_id, method, directory, input).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        rpc_id: str,
        method: str,
        *,
        directory: str | PathLike[str] | None = None,
        input: Unset | Any = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.RpcOutput]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(rpc_id, method, directory, input).plus(extra_query, extra_body, extra_headers)
        )
