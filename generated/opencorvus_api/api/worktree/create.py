"""`worktree.create`: POST /experimental/worktree"""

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

OPERATION: Operation[_models.Worktree] = Operation(
    "worktree.create",
    "POST",
    "/experimental/worktree",
    reply="json",
    decode=lambda value: _models.Worktree.from_dict(value),
    default_directory=True,
)


def _call(
    directory: object, name: object, reuse_if_valid: object, session_id: object, start_command: object, task_id: object
) -> Call[_models.Worktree]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "name": name,
                "reuseIfValid": reuse_if_valid,
                "sessionID": session_id,
                "startCommand": start_command,
                "taskID": task_id,
            }
        ),
    )


class WorktreeCreate(Bound):
    """Add a git worktree, and run the project's start command in it."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        name: str | None = None,
        reuse_if_valid: bool | None = None,
        session_id: str | None = None,
        start_command: str | None = None,
        task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Worktree:
        """Add a git worktree, and run the project's start command in it."""
        return self._requester.call(
            _call(directory, name, reuse_if_valid, session_id, start_command, task_id).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        name: str | None = None,
        reuse_if_valid: bool | None = None,
        session_id: str | None = None,
        start_command: str | None = None,
        task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Worktree]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, name, reuse_if_valid, session_id, start_command, task_id).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncWorktreeCreate(AsyncBound):
    """Add a git worktree, and run the project's start command in it."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        name: str | None = None,
        reuse_if_valid: bool | None = None,
        session_id: str | None = None,
        start_command: str | None = None,
        task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Worktree:
        """Add a git worktree, and run the project's start command in it."""
        return await self._requester.call(
            _call(directory, name, reuse_if_valid, session_id, start_command, task_id).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        name: str | None = None,
        reuse_if_valid: bool | None = None,
        session_id: str | None = None,
        start_command: str | None = None,
        task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Worktree]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, name, reuse_if_valid, session_id, start_command, task_id).plus(
                extra_query, extra_body, extra_headers
            )
        )
