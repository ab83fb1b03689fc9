"""`worktree.remove`: DELETE /api/worktree"""

from __future__ import annotations

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "worktree.remove",
    "DELETE",
    "/api/worktree",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(directory: object, force: object, project_id: object) -> Call[None]:
    return Call(OPERATION, json=_given({"directory": directory, "force": force, "projectID": project_id}))


class WorktreeRemove(Bound):
    """Delete one of a project's checkouts."""

    def __call__(
        self,
        *,
        directory: str,
        force: bool,
        project_id: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Delete one of a project's checkouts."""
        return self._requester.call(_call(directory, force, project_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str,
        force: bool,
        project_id: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, force, project_id).plus(extra_query, extra_body, extra_headers))


class AsyncWorktreeRemove(AsyncBound):
    """Delete one of a project's checkouts."""

    async def __call__(
        self,
        *,
        directory: str,
        force: bool,
        project_id: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Delete one of a project's checkouts."""
        return await self._requester.call(
            _call(directory, force, project_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str,
        force: bool,
        project_id: str,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, force, project_id).plus(extra_query, extra_body, extra_headers)
        )
