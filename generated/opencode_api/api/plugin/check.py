"""`plugin.check`: POST /api/plugin/check"""

from __future__ import annotations

from os import PathLike

from opencorvus_api.codec import UNSET, Unset, mismatch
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

OPERATION: Operation[list[_models.PluginInfo]] = Operation(
    "plugin.check",
    "POST",
    "/api/plugin/check",
    reply="json",
    decode=lambda value: (
        [_models.PluginInfo.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(directory: object, target: object) -> Call[list[_models.PluginInfo]]:
    return Call(
        OPERATION, query={"location[directory]": directory}, json=_given({"target": target}, nullable=("target",))
    )


class PluginCheck(Bound):
    """Look for newer releases of the installed plugins."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        target: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.PluginInfo]:
        """Look for newer releases of the installed plugins."""
        return self._requester.call(_call(directory, target).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        target: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.PluginInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, target).plus(extra_query, extra_body, extra_headers))


class AsyncPluginCheck(AsyncBound):
    """Look for newer releases of the installed plugins."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        target: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.PluginInfo]:
        """Look for newer releases of the installed plugins."""
        return await self._requester.call(_call(directory, target).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        target: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.PluginInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, target).plus(extra_query, extra_body, extra_headers))
