"""`session.delete`: DELETE /session/{sessionID}"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool | _models.SessionDeleteResult] = Operation(
    "session.delete",
    "DELETE",
    "/session/{sessionID}",
    reply="json",
    decode=lambda value: (
        value
        if type(value) is bool
        else _models.SessionDeleteResult.from_dict(value)
        if type(value) is dict
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(session_id: object, directory: object, delete_tasks: object) -> Call[bool | _models.SessionDeleteResult]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory, "deleteTasks": delete_tasks})


class SessionDelete(Bound):
    """Erase a session and its children, which on OpenCorvus include its forks."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        delete_tasks: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool | _models.SessionDeleteResult:
        """Erase a session and its children, which on OpenCorvus include its forks."""
        return self._requester.call(
            _call(session_id, directory, delete_tasks).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        delete_tasks: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool | _models.SessionDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, directory, delete_tasks).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionDelete(AsyncBound):
    """Erase a session and its children, which on OpenCorvus include its forks."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        delete_tasks: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool | _models.SessionDeleteResult:
        """Erase a session and its children, which on OpenCorvus include its forks."""
        return await self._requester.call(
            _call(session_id, directory, delete_tasks).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        delete_tasks: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool | _models.SessionDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, delete_tasks).plus(extra_query, extra_body, extra_headers)
        )
