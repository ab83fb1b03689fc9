"""`chat.capability.get`: GET /chat/capability"""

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

OPERATION: Operation[_models.ChatCapabilitySettings] = Operation(
    "chat.capability.get",
    "GET",
    "/chat/capability",
    reply="json",
    decode=lambda value: _models.ChatCapabilitySettings.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ChatCapabilitySettings]:
    return Call(OPERATION, query={"directory": directory})


class ChatCapabilityGet(Bound):
    """Show the tools, skills and MCP servers that the chat agent has."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChatCapabilitySettings:
        """Show the tools, skills and MCP servers that the chat agent has."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChatCapabilitySettings]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncChatCapabilityGet(AsyncBound):
    """Show the tools, skills and MCP servers that the chat agent has."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChatCapabilitySettings:
        """Show the tools, skills and MCP servers that the chat agent has."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChatCapabilitySettings]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
