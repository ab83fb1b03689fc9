"""`permission.revoke`: POST /permission/grants/{grantID}/revoke"""

from __future__ import annotations

from os import PathLike

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "permission.revoke",
    "POST",
    "/permission/grants/{grantID}/revoke",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(grant_id: object, directory: object) -> Call[bool]:
    return Call(OPERATION, path={"grantID": grant_id}, query={"directory": directory})


class PermissionRevoke(Bound):
    """Withdraw a standing approval."""

    def __call__(
        self,
        grant_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Withdraw a standing approval."""
        return self._requester.call(_call(grant_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        grant_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(grant_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncPermissionRevoke(AsyncBound):
    """Withdraw a standing approval."""

    async def __call__(
        self,
        grant_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Withdraw a standing approval."""
        return await self._requester.call(_call(grant_id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        grant_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(grant_id, directory).plus(extra_query, extra_body, extra_headers))
