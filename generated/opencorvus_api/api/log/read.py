"""`log.read`: GET /log"""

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
    "log.read",
    "GET",
    "/log",
    reply="json",
    decode=lambda value: _models.LogReadResult.from_dict(value),
)


def _call(file: object, n: object) -> Call[_models.LogReadResult]:
    return Call(OPERATION, query={"file": file, "n": n})


class LogRead(Bound):
    """Fetch the end of a log file, chosen by name."""

    def __call__(
        self,
        *,
        file: str | None = None,
        n: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.LogReadResult:
        """Fetch the end of a log file, chosen by name."""
        return self._requester.call(_call(file, n).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        file: str | None = None,
        n: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.LogReadResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(file, n).plus(extra_query, extra_body, extra_headers))


class AsyncLogRead(AsyncBound):
    """Fetch the end of a log file, chosen by name."""

    async def __call__(
        self,
        *,
        file: str | None = None,
        n: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.LogReadResult:
        """Fetch the end of a log file, chosen by name."""
        return await self._requester.call(_call(file, n).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        file: str | None = None,
        n: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.LogReadResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(file, n).plus(extra_query, extra_body, extra_headers))
