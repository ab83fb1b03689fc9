"""`experimental.session.export`: GET /api/experimental/session/{sessionID}/export"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.SessionTransferData] = Operation(
    "experimental.session.export",
    "GET",
    "/api/experimental/session/{sessionID}/export",
    reply="json",
    decode=lambda value: _models.SessionTransferData.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, sanitize: object) -> Call[_models.SessionTransferData]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"sanitize": sanitize})


class ExperimentalSessionExport(Bound):
    """Read a session with all its messages, in the form that the import takes."""

    def __call__(
        self,
        session_id: str,
        *,
        sanitize: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionTransferData:
        """Read a session with all its messages, in the form that the import takes."""
        return self._requester.call(_call(session_id, sanitize).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        sanitize: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionTransferData]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, sanitize).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalSessionExport(AsyncBound):
    """Read a session with all its messages, in the form that the import takes."""

    async def __call__(
        self,
        session_id: str,
        *,
        sanitize: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionTransferData:
        """Read a session with all its messages, in the form that the import takes."""
        return await self._requester.call(_call(session_id, sanitize).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        sanitize: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionTransferData]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, sanitize).plus(extra_query, extra_body, extra_headers))
