"""`mcp.remove`: DELETE /mcp"""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Config] = Operation(
    "mcp.remove",
    "DELETE",
    "/mcp",
    reply="json",
    decode=lambda value: _models.Config.from_dict(value),
    default_directory=True,
)


def _call(names: object, directory: object) -> Call[_models.Config]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"names": names}))


class McpRemove(Bound):
    """Take MCP servers out of the project's config; refused while an agent has them."""

    def __call__(
        self,
        *,
        names: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Config:
        """Take MCP servers out of the project's config; refused while an agent has them."""
        return self._requester.call(_call(names, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        names: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(names, directory).plus(extra_query, extra_body, extra_headers))


class AsyncMcpRemove(AsyncBound):
    """Take MCP servers out of the project's config; refused while an agent has them."""

    async def __call__(
        self,
        *,
        names: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Config:
        """Take MCP servers out of the project's config; refused while an agent has them."""
        return await self._requester.call(_call(names, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        names: Sequence[str],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(names, directory).plus(extra_query, extra_body, extra_headers))
