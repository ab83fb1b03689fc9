"""`session.permission.get`: GET /api/session/{sessionID}/permission/{requestID}"""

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

OPERATION: Operation[_models.PermissionRequest] = Operation(
    "session.permission.get",
    "GET",
    "/api/session/{sessionID}/permission/{requestID}",
    reply="json",
    decode=lambda value: _models.PermissionRequest.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(session_id: object, request_id: object) -> Call[_models.PermissionRequest]:
    return Call(OPERATION, path={"sessionID": session_id, "requestID": request_id})


class SessionPermissionGet(Bound):
    """Read one open approval."""

    def __call__(
        self,
        session_id: str,
        request_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionRequest:
        """Read one open approval."""
        return self._requester.call(_call(session_id, request_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        request_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionRequest]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, request_id).plus(extra_query, extra_body, extra_headers))


class AsyncSessionPermissionGet(AsyncBound):
    """Read one open approval."""

    async def __call__(
        self,
        session_id: str,
        request_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionRequest:
        """Read one open approval."""
        return await self._requester.call(_call(session_id, request_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        request_id: str,
        *,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionRequest]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, request_id).plus(extra_query, extra_body, extra_headers))
