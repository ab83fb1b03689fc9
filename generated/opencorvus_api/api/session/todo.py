"""`session.todo`: GET /session/{sessionID}/todo"""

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

OPERATION: Operation[list[_models.Todo]] = Operation(
    "session.todo",
    "GET",
    "/session/{sessionID}/todo",
    reply="json",
    decode=lambda value: (
        [_models.Todo.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(session_id: object, directory: object) -> Call[list[_models.Todo]]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory})


class SessionTodo(Bound):
    """Read the agent's todo list for a session."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Todo]:
        """Read the agent's todo list for a session."""
        return self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Todo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncSessionTodo(AsyncBound):
    """Read the agent's todo list for a session."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Todo]:
        """Read the agent's todo list for a session."""
        return await self._requester.call(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Todo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, directory).plus(extra_query, extra_body, extra_headers))
