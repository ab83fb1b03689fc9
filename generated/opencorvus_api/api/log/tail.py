"""`log.tail`: GET /log/tail"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.LogReadResult] = Operation(
    "log.tail",
    "GET",
    "/log/tail",
    reply="json",
    decode=lambda value: _models.LogReadResult.from_dict(value),
)


def _call(n: object) -> Call[_models.LogReadResult]:
    return Call(OPERATION, query={"n": n})


class LogTail(Bound):
    """Fetch the end of the log file that is in use."""

    def __call__(
        self, *, n: int | None = None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.LogReadResult:
        """Fetch the end of the log file that is in use."""
        return self._requester.call(_call(n).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, n: int | None = None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.LogReadResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(n).plus(extra_query, extra_body, extra_headers))


class AsyncLogTail(AsyncBound):
    """Fetch the end of the log file that is in use."""

    async def __call__(
        self, *, n: int | None = None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.LogReadResult:
        """Fetch the end of the log file that is in use."""
        return await self._requester.call(_call(n).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, n: int | None = None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.LogReadResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(n).plus(extra_query, extra_body, extra_headers))
