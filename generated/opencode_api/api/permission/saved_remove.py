"""`permission.saved.remove`: DELETE /api/permission/saved/{id}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "permission.saved.remove",
    "DELETE",
    "/api/permission/saved/{id}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(id: object) -> Call[None]:
    return Call(OPERATION, path={"id": id})


class PermissionSavedRemove(Bound):
    """Forget a saved approval."""

    def __call__(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Forget a saved approval."""
        return self._requester.call(_call(id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id).plus(extra_query, extra_body, extra_headers))


class AsyncPermissionSavedRemove(AsyncBound):
    """Forget a saved approval."""

    async def __call__(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Forget a saved approval."""
        return await self._requester.call(_call(id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id).plus(extra_query, extra_body, extra_headers))
