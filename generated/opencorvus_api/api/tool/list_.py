"""`tool.list`: GET /experimental/tool"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.ToolListItem]] = Operation(
    "tool.list",
    "GET",
    "/experimental/tool",
    reply="json",
    decode=lambda value: (
        [_models.ToolListItem.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(provider: object, model: object, directory: object) -> Call[list[_models.ToolListItem]]:
    return Call(OPERATION, query={"provider": provider, "model": model, "directory": directory})


class ToolList(Bound):
    """Describe the built-in tools as a model would see them; MCP tools are left out."""

    def __call__(
        self,
        *,
        provider: str,
        model: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ToolListItem]:
        """Describe the built-in tools as a model would see them; MCP tools are left out."""
        return self._requester.call(_call(provider, model, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        provider: str,
        model: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ToolListItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(provider, model, directory).plus(extra_query, extra_body, extra_headers))


class AsyncToolList(AsyncBound):
    """Describe the built-in tools as a model would see them; MCP tools are left out."""

    async def __call__(
        self,
        *,
        provider: str,
        model: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ToolListItem]:
        """Describe the built-in tools as a model would see them; MCP tools are left out."""
        return await self._requester.call(
            _call(provider, model, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        provider: str,
        model: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ToolListItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(provider, model, directory).plus(extra_query, extra_body, extra_headers)
        )
