"""`experimental.integration.wellknown.add`: POST /api/experimental/integration/wellknown"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "experimental.integration.wellknown.add",
    "POST",
    "/api/experimental/integration/wellknown",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(url: object, directory: object) -> Call[None]:
    return Call(OPERATION, query={"location[directory]": directory}, json=_given({"url": url}))


class ExperimentalIntegrationWellknownAdd(Bound):
    """Add an integration that another host describes."""

    def __call__(
        self,
        *,
        url: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Add an integration that another host describes."""
        return self._requester.call(_call(url, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        url: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(url, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalIntegrationWellknownAdd(AsyncBound):
    """Add an integration that another host describes."""

    async def __call__(
        self,
        *,
        url: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Add an integration that another host describes."""
        return await self._requester.call(_call(url, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        url: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(url, directory).plus(extra_query, extra_body, extra_headers))
