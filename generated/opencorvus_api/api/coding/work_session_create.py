"""`coding.work.session.create`: POST /coding/work/session"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.SessionResult] = Operation(
    "coding.work.session.create",
    "POST",
    "/coding/work/session",
    reply="json",
    decode=lambda value: _models.SessionResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object, model: object) -> Call[_models.SessionResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"model": model}))


class CodingWorkSessionCreate(Bound):
    """Open a session for the work agent; talk to it with session.prompt."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Open a session for the work agent; talk to it with session.prompt."""
        return self._requester.call(_call(directory, model).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, model).plus(extra_query, extra_body, extra_headers))


class AsyncCodingWorkSessionCreate(AsyncBound):
    """Open a session for the work agent; talk to it with session.prompt."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionResult:
        """Open a session for the work agent; talk to it with session.prompt."""
        return await self._requester.call(_call(directory, model).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, model).plus(extra_query, extra_body, extra_headers))
