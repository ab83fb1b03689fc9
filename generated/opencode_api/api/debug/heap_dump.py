"""`debug.heapDump`: POST /api/debug/heap-dump"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.DebugHeapDumpResult] = Operation(
    "debug.heapDump",
    "POST",
    "/api/debug/heap-dump",
    reply="json",
    decode=lambda value: _models.DebugHeapDumpResult.from_dict(value),
    server="opencode2",
)


def _call(directory: object) -> Call[_models.DebugHeapDumpResult]:
    return Call(OPERATION, query={"directory": directory})


class DebugHeapDump(Bound):
    """Write a snapshot of the server's memory to a file on its machine."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.DebugHeapDumpResult:
        """Write a snapshot of the server's memory to a file on its machine."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.DebugHeapDumpResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncDebugHeapDump(AsyncBound):
    """Write a snapshot of the server's memory to a file on its machine."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.DebugHeapDumpResult:
        """Write a snapshot of the server's memory to a file on its machine."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.DebugHeapDumpResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
