"""`export.session`: GET /export/session/{sessionID}"""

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

OPERATION: Operation[_models.ExportSessionResult] = Operation(
    "export.session",
    "GET",
    "/export/session/{sessionID}",
    reply="json",
    decode=lambda value: _models.ExportSessionResult.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object) -> Call[_models.ExportSessionResult]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory})


class ExportSession(Bound):
    """Fetch a session and its messages in one reply."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExportSessionResult:
        """Fetch a session and its messages in one reply."""
        return self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExportSessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExportSession(AsyncBound):
    """Fetch a session and its messages in one reply."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExportSessionResult:
        """Fetch a session and its messages in one reply."""
        return await self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExportSessionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))
