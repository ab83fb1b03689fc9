"""`experimental.workspace.create`: POST /experimental/workspace/{id}"""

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

OPERATION: Operation[_models.Workspace] = Operation(
    "experimental.workspace.create",
    "POST",
    "/experimental/workspace/{id}",
    reply="json",
    decode=lambda value: _models.Workspace.from_dict(value),
    default_directory=True,
)


def _call(id: object, directory: object) -> Call[_models.Workspace]:
    return Call(OPERATION, path={"id": id}, query={"directory": directory}, json=_given({}))


class ExperimentalWorkspaceCreate(Bound):
    """Add a workspace to the project, under an id of your choice."""

    def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Workspace:
        """Add a workspace to the project, under an id of your choice."""
        return self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Workspace]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalWorkspaceCreate(AsyncBound):
    """Add a workspace to the project, under an id of your choice."""

    async def __call__(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Workspace:
        """Add a workspace to the project, under an id of your choice."""
        return await self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Workspace]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))
