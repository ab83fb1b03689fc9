"""Telling the 0.1 line of OpenCorvus from 0.0.49 to 0.0.52, for the few things that no one request suits."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING

from ..._core.versions import is_later
from ...errors import BadRequestError, InternalServerError, NotFoundError
from ..message_api import routes
from .reveal import SEARCH_TOOL

if TYPE_CHECKING:
    from ..._runtime import Runtime

_LAST_EARLIER = "0.0.52"


async def hides_tools(runtime: Runtime) -> bool:
    """Whether the model must load MCP tools with the search tool. A client finds that out once."""
    found: list[bool] = runtime.per_client("hides tools", list)
    async with runtime.per_client("asking whether it hides tools", runtime.io.lock):
        if not found:
            found.append(await _ask(runtime))
    return found[0]


async def _ask(runtime: Runtime) -> bool:
    """A build from source has no number, so it is asked what it does."""
    if is_later(str((await runtime.connection.health())[1].get("version")), _LAST_EARLIER):
        return True
    with suppress(BadRequestError, NotFoundError, InternalServerError):
        tools = await routes.tools(runtime, provider="any", model="any")
        if any(tool["id"] == SEARCH_TOOL and "exact_refs" in json.dumps(tool) for tool in tools):
            return True
    try:
        await runtime.connection.request_as_given(
            "POST", "/mcp/connect", json={}
        )  # names no entry, and so changes nothing
    except (BadRequestError, NotFoundError) as error:
        return isinstance(error, BadRequestError)  # the earlier line has no such route
    return True
