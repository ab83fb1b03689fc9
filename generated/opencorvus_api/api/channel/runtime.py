"""`channel.runtime`: GET /channel/runtime"""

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
    "channel.runtime",
    "GET",
    "/channel/runtime",
    reply="json",
    decode=lambda value: _models.ChannelRuntimeResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ChannelRuntimeResult]:
    return Call(OPERATION, query={"directory": directory})


class ChannelRuntime(Bound):
    """Show whether the chat platform bridge runs, with its recent log."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelRuntimeResult:
        """Show whether the chat platform bridge runs, with its recent log."""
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


class AsyncChannelRuntime(AsyncBound):
    """Show whether the chat platform bridge runs, with its recent log."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelRuntimeResult:
        """Show whether the chat platform bridge runs, with its recent log."""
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
