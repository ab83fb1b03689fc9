"""`config.prompt`: GET /config/prompt"""

from __future__ import annotations

from os import PathLike
from typing import Any

from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[Any]] = Operation(
    "config.prompt",
    "GET",
    "/config/prompt",
    reply="json",
    decode=lambda value: value if type(value) is list else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(directory: object, session_id: object) -> Call[list[Any]]:
    return Call(OPERATION, query={"directory": directory, "sessionID": session_id})


class ConfigPrompt(Bound):
    """List the prompts that config can replace, with their default and current text."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[Any]:
        """List the prompts that config can replace, with their default and current text."""
        return self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[Any]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))


class AsyncConfigPrompt(AsyncBound):
    """List the prompts that config can replace, with their default and current text."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[Any]:
        """List the prompts that config can replace, with their default and current text."""
        return await self._requester.call(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[Any]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, session_id).plus(extra_query, extra_body, extra_headers))
