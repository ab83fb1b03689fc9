"""`session.deleteMessage`: DELETE /session/{sessionID}/message/{messageID}"""

from __future__ import annotations

from os import PathLike

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "session.deleteMessage",
    "DELETE",
    "/session/{sessionID}/message/{messageID}",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(session_id: object, message_id: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"sessionID": session_id, "messageID": message_id}, query={"directory": directory})


class SessionDeleteMessage(Bound):
    """Erase one message, but not its changes to files; OpenCorvus 0.0.49 refuses with a 500."""

    def __call__(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Erase one message, but not its changes to files; OpenCorvus 0.0.49 refuses with a 500."""
        return self._requester.call(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionDeleteMessage(AsyncBound):
    """Erase one message, but not its changes to files; OpenCorvus 0.0.49 refuses with a 500."""

    async def __call__(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Erase one message, but not its changes to files; OpenCorvus 0.0.49 refuses with a 500."""
        return await self._requester.call(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        message_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, message_id, directory).plus(extra_query, extra_body, extra_headers)
        )
