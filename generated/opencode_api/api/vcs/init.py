"""`vcs.init`: POST /api/vcs/init"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "vcs.init",
    "POST",
    "/api/vcs/init",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(directory: object, provider: object) -> Call[None]:
    return Call(OPERATION, query={"location[directory]": directory, "provider": provider})


class VcsInit(Bound):
    """Make the project a repository."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Make the project a repository."""
        return self._requester.call(_call(directory, provider).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, provider).plus(extra_query, extra_body, extra_headers))


class AsyncVcsInit(AsyncBound):
    """Make the project a repository."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Make the project a repository."""
        return await self._requester.call(_call(directory, provider).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        provider: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, provider).plus(extra_query, extra_body, extra_headers))
