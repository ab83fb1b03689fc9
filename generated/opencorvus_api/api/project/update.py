"""`project.update`: PATCH /project/{projectID}"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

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
    "project.update",
    "PATCH",
    "/project/{projectID}",
    reply="json",
    decode=lambda value: _models.Project.from_dict(value),
    default_directory=True,
)


def _call(project_id: object, directory: object, commands: object, icon: object, name: object) -> Call[_models.Project]:
    return Call(
        OPERATION,
        path={"projectID": project_id},
        query={"directory": directory},
        json=_given({"commands": commands, "icon": icon, "name": name}),
    )


class ProjectUpdate(Bound):
    """Change a project's name, icon or start command."""

    def __call__(
        self,
        project_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Change a project's name, icon or start command."""
        return self._requester.call(
            _call(project_id, directory, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        project_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(project_id, directory, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )


class AsyncProjectUpdate(AsyncBound):
    """Change a project's name, icon or start command."""

    async def __call__(
        self,
        project_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Change a project's name, icon or start command."""
        return await self._requester.call(
            _call(project_id, directory, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        project_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(project_id, directory, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )
