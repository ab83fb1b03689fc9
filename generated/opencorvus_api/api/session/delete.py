"""`session.delete`: DELETE /session/{sessionID}"""

from __future__ import annotations

from os import PathLike

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "session.delete",
    "DELETE",
    "/session/{sessionID}",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(session_id: object, directory: object, delete_tasks: object) -> Call[bool]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory, "deleteTasks": delete_tasks})


class SessionDelete(Bound):
    """Erase a session and its children, which on OpenCorvus include its forks."""

    def __call__(
        self, session_id: str, *, directory: str | PathLike[str] | None = None, delete_tasks: bool | None = None
    ) -> bool:
        """Erase a session and its children, which on OpenCorvus include its forks."""
        return self._requester.call(_call(session_id, directory, delete_tasks))

    def with_response(
        self, session_id: str, *, directory: str | PathLike[str] | None = None, delete_tasks: bool | None = None
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory, delete_tasks))


class AsyncSessionDelete(AsyncBound):
    """Erase a session and its children, which on OpenCorvus include its forks."""

    async def __call__(
        self, session_id: str, *, directory: str | PathLike[str] | None = None, delete_tasks: bool | None = None
    ) -> bool:
        """Erase a session and its children, which on OpenCorvus include its forks."""
        return await self._requester.call(_call(session_id, directory, delete_tasks))

    async def with_response(
        self, session_id: str, *, directory: str | PathLike[str] | None = None, delete_tasks: bool | None = None
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, directory, delete_tasks))
