"""`vcs.branch.list`: GET /api/vcs/branch"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[str]] = Operation(
    "vcs.branch.list",
    "GET",
    "/api/vcs/branch",
    reply="json",
    decode=lambda value: (
        [item if type(item) is str else mismatch(item, "the reply") for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(directory: object, search: object, limit: object) -> Call[list[str]]:
    return Call(OPERATION, query={"location[directory]": directory, "search": search, "limit": limit})


class VcsBranchList(Bound):
    """List the repository's branches."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[str]:
        """List the repository's branches."""
        return self._requester.call(_call(directory, search, limit).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[str]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, search, limit).plus(extra_query, extra_body, extra_headers))


class AsyncVcsBranchList(AsyncBound):
    """List the repository's branches."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[str]:
        """List the repository's branches."""
        return await self._requester.call(_call(directory, search, limit).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        search: str | None = None,
        limit: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[str]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, search, limit).plus(extra_query, extra_body, extra_headers)
        )
