"""`project.current.cleanupCandidates`: GET /project/current/cleanup-candidates"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.CleanupCandidates] = Operation(
    "project.current.cleanupCandidates",
    "GET",
    "/project/current/cleanup-candidates",
    reply="json",
    decode=lambda value: _models.CleanupCandidates.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.CleanupCandidates]:
    return Call(OPERATION, query={"directory": directory})


class ProjectCurrentCleanupCandidates(Bound):
    """List leftover worktrees that could be removed, changing nothing."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CleanupCandidates:
        """List leftover worktrees that could be removed, changing nothing."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CleanupCandidates]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncProjectCurrentCleanupCandidates(AsyncBound):
    """List leftover worktrees that could be removed, changing nothing."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CleanupCandidates:
        """List leftover worktrees that could be removed, changing nothing."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CleanupCandidates]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
