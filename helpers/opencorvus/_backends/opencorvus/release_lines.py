"""Tells the 0.1 line of OpenCorvus from releases 0.0.49 to 0.0.52, where one request cannot suit both."""

from __future__ import annotations

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from ..._core.retry import repeat
from ..._core.versions import is_later
from ...errors import APIStatusError, BadRequestError, InternalServerError, NotFoundError
from ..message_api import routes
from .hidden_tools import SEARCH_TOOL

if TYPE_CHECKING:
    from ..._runtime import Runtime

T = TypeVar("T")

_LAST_EARLIER = "0.0.52"


async def is_later_line(runtime: Runtime) -> bool:
    """Return whether the server is of the 0.1 line, which hides MCP tools. A client asks only once."""
    found: list[bool] = runtime.per_client("is the later line", list)
    async with runtime.per_client("detecting the line", runtime.io.lock):
        if not found:
            found.append(await _detect(runtime))
    return found[0]


async def _detect(runtime: Runtime) -> bool:
    """Compare the version. A build from source has no version number, so its behaviour is checked too."""
    if is_later(str((await runtime.connection.health())[1].get("version")), _LAST_EARLIER):
        return True
    with suppress(BadRequestError, NotFoundError, InternalServerError):
        tools = await routes.tools(runtime, provider="any", model="any")
        if any(tool["id"] == SEARCH_TOOL and "exact_refs" in json.dumps(tool) for tool in tools):
            return True
    try:
        # This request names no entry, so it changes nothing and is safe to repeat.
        await repeat(
            "POST /mcp/connect",
            lambda: runtime.connection.request_as_given("POST", "/mcp/connect", json={}),
            retries=runtime.connection.settings.max_retries,
            sleep=runtime.io.sleep,
        )
    except (BadRequestError, NotFoundError) as error:
        return isinstance(error, BadRequestError)  # The earlier line has no such route.
    return True


async def _call_either(field: str, earlier: Callable[[], Awaitable[T]], later: Callable[[], Awaitable[T]]) -> T:
    """Make a request in its earlier form, and in its 0.1 form if the server refuses it for the lack of `field`.

    The refusal changes nothing. Unlike `is_later_line`, this costs an earlier server no request.
    """
    try:
        return await earlier()
    except APIStatusError as error:
        if error.status_code != 400 or field not in str(error.body):
            raise
    return await later()


async def create_task(runtime: Runtime, create: Callable[..., Awaitable[T]], squad: str | None) -> T:
    """Call `create` with a squad. From 0.1 on a task must name one, where the default was the project's active one."""

    async def with_active_squad() -> T:
        active = ((await routes.config(runtime)).get("prompt_profile") or {}).get("active")
        return await create(prompt_profile=active or "base")

    if squad is not None:
        return await create(prompt_profile=squad)
    return await _call_either("promptProfile", create, with_active_squad)


async def change_schedule(runtime: Runtime, change: Callable[..., Awaitable[T]], id: str) -> T:
    """Call `change` for a schedule. From 0.1 on it must name the current revision, which earlier servers refuse."""

    async def with_revision() -> T:
        for automation in await runtime.api.global_.automations.list():
            if automation.id == id:
                return await change(id, expected_revision_id=automation.revision_id)
        raise NotFoundError(f"there is no schedule {id!r}", status_code=404)

    return await _call_either("expectedRevisionId", lambda: change(id), with_revision)


def is_refused_path(error: APIStatusError) -> bool:
    """Return whether a file route refused a path. From 0.1 on, a read of a folder or an outside link does that too."""
    return error.status_code == 400 and (error.name or "").startswith("File")
