"""`skill.directories`: GET /skill/directories"""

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

OPERATION: Operation[_models.SkillDirectoriesResult] = Operation(
    "skill.directories",
    "GET",
    "/skill/directories",
    reply="json",
    decode=lambda value: _models.SkillDirectoriesResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.SkillDirectoriesResult]:
    return Call(OPERATION, query={"directory": directory})


class SkillDirectories(Bound):
    """Show the folders in which the server keeps skills."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillDirectoriesResult:
        """Show the folders in which the server keeps skills."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillDirectoriesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncSkillDirectories(AsyncBound):
    """Show the folders in which the server keeps skills."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillDirectoriesResult:
        """Show the folders in which the server keeps skills."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillDirectoriesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
