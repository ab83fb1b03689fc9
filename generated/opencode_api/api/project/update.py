"""`project.update`: PATCH /api/project/{projectID}"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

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

OPERATION: Operation[_models.Project] = Operation(
    "project.update",
    "PATCH",
    "/api/project/{projectID}",
    reply="json",
    decode=lambda value: _models.Project.from_dict(value),
    server="opencode2",
)


def _call(project_id: object, canonical: object, commands: object, icon: object, name: object) -> Call[_models.Project]:
    return Call(
        OPERATION,
        path={"projectID": project_id},
        json=_given({"canonical": canonical, "commands": commands, "icon": icon, "name": name}),
    )


class ProjectUpdate(Bound):
    """Change a project's name, icon or commands."""

    def __call__(
        self,
        project_id: str,
        *,
        canonical: str | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Change a project's name, icon or commands."""
        return self._requester.call(
            _call(project_id, canonical, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        project_id: str,
        *,
        canonical: str | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(project_id, canonical, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )


class AsyncProjectUpdate(AsyncBound):
    """Change a project's name, icon or commands."""

    async def __call__(
        self,
        project_id: str,
        *,
        canonical: str | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Project:
        """Change a project's name, icon or commands."""
        return await self._requester.call(
            _call(project_id, canonical, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        project_id: str,
        *,
        canonical: str | None = None,
        commands: _models.ProjectCommands | Mapping[str, Any] | None = None,
        icon: _models.ProjectIcon | Mapping[str, Any] | None = None,
        name: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Project]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(project_id, canonical, commands, icon, name).plus(extra_query, extra_body, extra_headers)
        )
