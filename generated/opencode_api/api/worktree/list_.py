"""`worktree.list`: GET /api/worktree"""

from __future__ import annotations

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[list[_models.WorktreeDirectory]] = Operation(
    "worktree.list",
    "GET",
    "/api/worktree",
    reply="json",
    decode=lambda value: (
        [_models.WorktreeDirectory.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
)


def _call(project_id: object) -> Call[list[_models.WorktreeDirectory]]:
    return Call(OPERATION, query={"projectID": project_id})


class WorktreeList(Bound):
    """List a project's checkouts."""

    def __call__(
        self, *, project_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.WorktreeDirectory]:
        """List a project's checkouts."""
        return self._requester.call(_call(project_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, project_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.WorktreeDirectory]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(project_id).plus(extra_query, extra_body, extra_headers))


class AsyncWorktreeList(AsyncBound):
    """List a project's checkouts."""

    async def __call__(
        self, *, project_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.WorktreeDirectory]:
        """List a project's checkouts."""
        return await self._requester.call(_call(project_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, project_id: str, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.WorktreeDirectory]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(project_id).plus(extra_query, extra_body, extra_headers))
