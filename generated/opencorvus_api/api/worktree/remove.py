"""`worktree.remove`: DELETE /experimental/worktree"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ... import unions as _unions
from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.WorktreeRemoval | bool] = Operation(
    "worktree.remove",
    "DELETE",
    "/experimental/worktree",
    reply="json",
    decode=lambda value: (
        _unions.worktree_removal(value)
        if type(value) is dict
        else value
        if type(value) is bool
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(body_directory: object, directory: object) -> Call[_models.WorktreeRemoval | bool]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"directory": body_directory}))


class WorktreeRemove(Bound):
    """Delete a worktree from disk, and its branch too."""

    def __call__(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorktreeRemoval | bool:
        """Delete a worktree from disk, and its branch too."""
        return self._requester.call(_call(body_directory, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorktreeRemoval | bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(body_directory, directory).plus(extra_query, extra_body, extra_headers))


class AsyncWorktreeRemove(AsyncBound):
    """Delete a worktree from disk, and its branch too."""

    async def __call__(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorktreeRemoval | bool:
        """Delete a worktree from disk, and its branch too."""
        return await self._requester.call(_call(body_directory, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorktreeRemoval | bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(body_directory, directory).plus(extra_query, extra_body, extra_headers)
        )
