"""`session.form.cancel`: DELETE /api/session/{sessionID}/form/{formID}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "session.form.cancel",
    "DELETE",
    "/api/session/{sessionID}/form/{formID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, form_id: object, message: object) -> Call[None]:
    return Call(OPERATION, path={"sessionID": session_id, "formID": form_id}, query={"message": message})


class SessionFormCancel(Bound):
    """Decline a question. With `message`, the turn goes on."""

    def __call__(
        self,
        session_id: str,
        form_id: str,
        *,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Decline a question. With `message`, the turn goes on."""
        return self._requester.call(_call(session_id, form_id, message).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        form_id: str,
        *,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, form_id, message).plus(extra_query, extra_body, extra_headers))


class AsyncSessionFormCancel(AsyncBound):
    """Decline a question. With `message`, the turn goes on."""

    async def __call__(
        self,
        session_id: str,
        form_id: str,
        *,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Decline a question. With `message`, the turn goes on."""
        return await self._requester.call(
            _call(session_id, form_id, message).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        form_id: str,
        *,
        message: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, form_id, message).plus(extra_query, extra_body, extra_headers)
        )
