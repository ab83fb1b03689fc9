"""`plugin.gui`: GET /api/plugin/gui"""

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

from ... import models as _models

OPERATION: Operation[_models.PluginGuiBundle] = Operation(
    "plugin.gui",
    "GET",
    "/api/plugin/gui",
    reply="json",
    decode=lambda value: _models.PluginGuiBundle.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(id: object, directory: object) -> Call[_models.PluginGuiBundle]:
    return Call(OPERATION, query={"id": id, "location[directory]": directory})


class PluginGui(Bound):
    """Read the code that a plugin adds to the graphical app."""

    def __call__(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PluginGuiBundle:
        """Read the code that a plugin adds to the graphical app."""
        return self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PluginGuiBundle]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncPluginGui(AsyncBound):
    """Read the code that a plugin adds to the graphical app."""

    async def __call__(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PluginGuiBundle:
        """Read the code that a plugin adds to the graphical app."""
        return await self._requester.call(_call(id, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PluginGuiBundle]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, directory).plus(extra_query, extra_body, extra_headers))
