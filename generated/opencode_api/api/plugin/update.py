"""`plugin.update`: POST /api/plugin/update"""

from __future__ import annotations

from collections.abc import Sequence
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
    "plugin.update",
    "POST",
    "/api/plugin/update",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
    default_directory=True,
    directory_parameter="location[directory]",
)


def _call(targets: object, directory: object) -> Call[None]:
    return Call(OPERATION, query={"location[directory]": directory}, json=_given({"targets": targets}))


class PluginUpdate(Bound):
    """Install newer releases of plugins."""

    def __call__(
        self,
        *,
        targets: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Install newer releases of plugins."""
        return self._requester.call(_call(targets, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        targets: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(targets, directory).plus(extra_query, extra_body, extra_headers))


class AsyncPluginUpdate(AsyncBound):
    """Install newer releases of plugins."""

    async def __call__(
        self,
        *,
        targets: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Install newer releases of plugins."""
        return await self._requester.call(_call(targets, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        targets: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(targets, directory).plus(extra_query, extra_body, extra_headers))
