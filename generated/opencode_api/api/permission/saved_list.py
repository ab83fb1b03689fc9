"""`permission.saved.list`: GET /api/permission/saved"""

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

OPERATION: Operation[list[_models.PermissionSavedInfo]] = Operation(
    "permission.saved.list",
    "GET",
    "/api/permission/saved",
    reply="json",
    decode=lambda value: (
        [_models.PermissionSavedInfo.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    envelope=True,
)


def _call(project_id: object) -> Call[list[_models.PermissionSavedInfo]]:
    return Call(OPERATION, query={"projectID": project_id})


class PermissionSavedList(Bound):
    """List the approvals that were saved with `always`."""

    def __call__(
        self,
        *,
        project_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.PermissionSavedInfo]:
        """List the approvals that were saved with `always`."""
        return self._requester.call(_call(project_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        project_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.PermissionSavedInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(project_id).plus(extra_query, extra_body, extra_headers))


class AsyncPermissionSavedList(AsyncBound):
    """List the approvals that were saved with `always`."""

    async def __call__(
        self,
        *,
        project_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.PermissionSavedInfo]:
        """List the approvals that were saved with `always`."""
        return await self._requester.call(_call(project_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        project_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.PermissionSavedInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(project_id).plus(extra_query, extra_body, extra_headers))
