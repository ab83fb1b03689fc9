"""`project.list`: GET /api/project"""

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

OPERATION: Operation[list[_models.Project]] = Operation(
    "project.list",
    "GET",
    "/api/project",
    reply="json",
    decode=lambda value: (
        [_models.Project.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    server="opencode2",
)


def _call(archived: object) -> Call[list[_models.Project]]:
    return Call(OPERATION, query={"archived": archived})


class ProjectList(Bound):
    """List the projects that the server knows."""

    def __call__(
        self,
        *,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Project]:
        """List the projects that the server knows."""
        return self._requester.call(_call(archived).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Project]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(archived).plus(extra_query, extra_body, extra_headers))


class AsyncProjectList(AsyncBound):
    """List the projects that the server knows."""

    async def __call__(
        self,
        *,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Project]:
        """List the projects that the server knows."""
        return await self._requester.call(_call(archived).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        archived: bool | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Project]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(archived).plus(extra_query, extra_body, extra_headers))
