"""`work.capability.get`: GET /work/capability"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.WorkCapabilitySettings] = Operation(
    "work.capability.get",
    "GET",
    "/work/capability",
    reply="json",
    decode=lambda value: _models.WorkCapabilitySettings.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.WorkCapabilitySettings]:
    return Call(OPERATION, query={"directory": directory})


class WorkCapabilityGet(Bound):
    """Show the tools, skills and MCP servers that the work agent has."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorkCapabilitySettings:
        """Show the tools, skills and MCP servers that the work agent has."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorkCapabilitySettings]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncWorkCapabilityGet(AsyncBound):
    """Show the tools, skills and MCP servers that the work agent has."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.WorkCapabilitySettings:
        """Show the tools, skills and MCP servers that the work agent has."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.WorkCapabilitySettings]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
