"""`permission.saved.update`: PATCH /api/permission/saved/{id}"""

from __future__ import annotations

from opencorvus_api.codec import UNSET, Unset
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

OPERATION: Operation[_models.PermissionSavedInfo] = Operation(
    "permission.saved.update",
    "PATCH",
    "/api/permission/saved/{id}",
    reply="json",
    decode=lambda value: _models.PermissionSavedInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(id: object, action: object, resource: object) -> Call[_models.PermissionSavedInfo]:
    return Call(
        OPERATION,
        path={"id": id},
        json=_given(
            {"action": action, "resource": resource},
            nullable=(
                "action",
                "resource",
            ),
        ),
    )


class PermissionSavedUpdate(Bound):
    """Change a saved approval."""

    def __call__(
        self,
        id: str,
        *,
        action: Unset | str | None = UNSET,
        resource: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionSavedInfo:
        """Change a saved approval."""
        return self._requester.call(_call(id, action, resource).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        action: Unset | str | None = UNSET,
        resource: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionSavedInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, action, resource).plus(extra_query, extra_body, extra_headers))


class AsyncPermissionSavedUpdate(AsyncBound):
    """Change a saved approval."""

    async def __call__(
        self,
        id: str,
        *,
        action: Unset | str | None = UNSET,
        resource: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PermissionSavedInfo:
        """Change a saved approval."""
        return await self._requester.call(_call(id, action, resource).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        id: str,
        *,
        action: Unset | str | None = UNSET,
        resource: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PermissionSavedInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, action, resource).plus(extra_query, extra_body, extra_headers))
