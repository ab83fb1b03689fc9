"""`channel.runtime.restart`: POST /channel/runtime/restart"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ChannelRuntimeResult] = Operation(
    "channel.runtime.restart",
    "POST",
    "/channel/runtime/restart",
    reply="json",
    decode=lambda value: _models.ChannelRuntimeResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ChannelRuntimeResult]:
    return Call(OPERATION, query={"directory": directory})


class ChannelRuntimeRestart(Bound):
    """Stop and start the chat platform bridge, so that new settings apply."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelRuntimeResult:
        """Stop and start the chat platform bridge, so that new settings apply."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChannelRuntimeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncChannelRuntimeRestart(AsyncBound):
    """Stop and start the chat platform bridge, so that new settings apply."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelRuntimeResult:
        """Stop and start the chat platform bridge, so that new settings apply."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChannelRuntimeResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
