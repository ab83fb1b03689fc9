"""Telling the 0.1 line of OpenCorvus from 0.0.49 to 0.0.52, for the few things that no one request suits."""

from __future__ import annotations

import json
from contextlib import suppress
from typing import TYPE_CHECKING

from ..._transport.versions import is_later
from ...errors import BadRequestError, InternalServerError, NotFoundError
from .. import routes
from .reveal import SEARCH_TOOL

if TYPE_CHECKING:
    from ..._transport.context import Core

_LAST_EARLIER = "0.0.52"


async def hides_tools(core: Core) -> bool:
    """Whether the model must load MCP tools with the search tool. A client finds that out once."""
    found: list[bool] = core.shared("hides tools", list)
    async with core.shared("asking whether it hides tools", core.io.lock):
        if not found:
            found.append(await _ask(core))
    return found[0]


async def _ask(core: Core) -> bool:
    """A build from source has no number, so it is asked what it does."""
    if is_later(str((await core.health())[1].get("version")), _LAST_EARLIER):
        return True
    with suppress(BadRequestError, NotFoundError, InternalServerError):
        tools = await routes.tools(core, provider="any", model="any")
        if any(tool["id"] == SEARCH_TOOL and "exact_refs" in json.dumps(tool) for tool in tools):
            return True
    try:
        await core.request_as_given("POST", "/mcp/connect", json={})  # names no entry, and so changes nothing
    except (BadRequestError, NotFoundError) as error:
        return isinstance(error, BadRequestError)  # the earlier line has no such route
    return True
