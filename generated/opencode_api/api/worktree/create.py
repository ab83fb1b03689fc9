"""`worktree.create`: POST /api/worktree"""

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

from ... import models as _models

OPERATION: Operation[_models.WorktreeInfo] = Operation(
    "worktree.create",
    "POST",
    "/api/worktree",
    reply="json",
    decode=lambda value: _models.WorktreeInfo.from_dict(value),
    server="opencode2",
)


def _call(
    project_id: object, branch: object, directory: object, from_: object, name: object
) -> Call[_models.WorktreeInfo]:
    return Call(
        OPERATION,
        json=_given({"projectID": project_id, "branch": branch, "directory": directory, "from": from_, "name": name}),
    )


class WorktreeCreate(Bound):
    """Make another checkout of a project."""

    def __call__(
        self,
        *,
        project_id: str,
        branch: str | None = None,
        directory: str | None = None,
        from_: str | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorktreeInfo:
        """Make another checkout of a project."""
        return self._requester.call(
            _call(project_id, branch, directory, from_, name).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        project_id: str,
        branch: str | None = None,
        directory: str | None = None,
        from_: str | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorktreeInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(project_id, branch, directory, from_, name).plus(extra_query, extra_body, extra_headers)
        )


class AsyncWorktreeCreate(AsyncBound):
    """Make another checkout of a project."""

    async def __call__(
        self,
        *,
        project_id: str,
        branch: str | None = None,
        directory: str | None = None,
        from_: str | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorktreeInfo:
        """Make another checkout of a project."""
        return await self._requester.call(
            _call(project_id, branch, directory, from_, name).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        project_id: str,
        branch: str | None = None,
        directory: str | None = None,
        from_: str | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorktreeInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(project_id, branch, directory, from_, name).plus(extra_query, extra_body, extra_headers)
        )
