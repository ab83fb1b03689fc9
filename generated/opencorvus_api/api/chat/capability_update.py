"""`chat.capability.update`: PATCH /chat/capability"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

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
    "chat.capability.update",
    "PATCH",
    "/chat/capability",
    reply="json",
    decode=lambda value: _models.ChatCapabilitySettings.from_dict(value),
    default_directory=True,
)


def _call(body: object, directory: object) -> Call[_models.ChatCapabilitySettings]:
    return Call(OPERATION, query={"directory": directory}, json=body)


class ChatCapabilityUpdate(Bound):
    """Give the chat agent a skill or MCP server, or take one away."""

    def __call__(
        self,
        *,
        body: _models.ConversationCapabilityUpdate | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChatCapabilitySettings:
        """Give the chat agent a skill or MCP server, or take one away."""
        return self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        body: _models.ConversationCapabilityUpdate | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChatCapabilitySettings]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncChatCapabilityUpdate(AsyncBound):
    """Give the chat agent a skill or MCP server, or take one away."""

    async def __call__(
        self,
        *,
        body: _models.ConversationCapabilityUpdate | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChatCapabilitySettings:
        """Give the chat agent a skill or MCP server, or take one away."""
        return await self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        body: _models.ConversationCapabilityUpdate | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChatCapabilitySettings]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))
