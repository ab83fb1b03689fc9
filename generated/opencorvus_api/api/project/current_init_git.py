"""`project.current.initGit`: POST /project/current/init-git"""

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

OPERATION: Operation[_models.ProjectInitGitResult] = Operation(
    "project.current.initGit",
    "POST",
    "/project/current/init-git",
    reply="json",
    decode=lambda value: _models.ProjectInitGitResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ProjectInitGitResult]:
    return Call(OPERATION, query={"directory": directory})


class ProjectCurrentInitGit(Bound):
    """Make the project's folder a git repository, if it is not one."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProjectInitGitResult:
        """Make the project's folder a git repository, if it is not one."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProjectInitGitResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncProjectCurrentInitGit(AsyncBound):
    """Make the project's folder a git repository, if it is not one."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ProjectInitGitResult:
        """Make the project's folder a git repository, if it is not one."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ProjectInitGitResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
