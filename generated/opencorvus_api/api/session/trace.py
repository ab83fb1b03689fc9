"""`session.trace`: GET /session/{sessionID}/trace"""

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

OPERATION: Operation[_models.Trace] = Operation(
    "session.trace",
    "GET",
    "/session/{sessionID}/trace",
    reply="json",
    decode=lambda value: _models.Trace.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object) -> Call[_models.Trace]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory})


class SessionTrace(Bound):
    """Read the debug trace of a task's session; any other session is a 404."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Trace:
        """Read the debug trace of a task's session; any other session is a 404."""
        return self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Trace]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncSessionTrace(AsyncBound):
    """Read the debug trace of a task's session; any other session is a 404."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Trace:
        """Read the debug trace of a task's session; any other session is a 404."""
        return await self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Trace]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))
