"""`tool.ids`: GET /experimental/tool/ids"""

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

OPERATION: Operation[list[str]] = Operation(
    "tool.ids",
    "GET",
    "/experimental/tool/ids",
    reply="json",
    decode=lambda value: (
        [item if type(item) is str else mismatch(item, "the reply") for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(directory: object) -> Call[list[str]]:
    return Call(OPERATION, query={"directory": directory})


class ToolIds(Bound):
    """List the names of the built-in tools; MCP tools are left out."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[str]:
        """List the names of the built-in tools; MCP tools are left out."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[str]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncToolIds(AsyncBound):
    """List the names of the built-in tools; MCP tools are left out."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[str]:
        """List the names of the built-in tools; MCP tools are left out."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[str]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
