"""`project.current.update`: PATCH /project/current"""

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

OPERATION: Operation[_models.Project] = Operation(
    "project.current.update",
    "PATCH",
    "/project/current",
    reply="json",
    decode=lambda value: _models.Project.from_dict(value),
    default_directory=True,
)


def _call(name: object, directory: object) -> Call[_models.Project]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"name": name}))


class ProjectCurrentUpdate(Bound):
    """Change the project's display name; it waits for running turns, and holds up other calls."""

    def __call__(
        self,
        *,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Change the project's display name; it waits for running turns, and holds up other calls."""
        return self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))


class AsyncProjectCurrentUpdate(AsyncBound):
    """Change the project's display name; it waits for running turns, and holds up other calls."""

    async def __call__(
        self,
        *,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Change the project's display name; it waits for running turns, and holds up other calls."""
        return await self._requester.call(_call(name, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(name, directory).plus(extra_query, extra_body, extra_headers))
