"""Repairs a project whose providers or MCP servers failed to load.

Defect: if a connection breaks while a project first loads one of those, the server keeps that failure. The route that
lists them is then a 499, and every prompt fails, until the project is opened anew.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from ...errors import APIStatusError
from ..message_api import routes

if TYPE_CHECKING:
    from ..._runtime import Runtime

T = TypeVar("T")


async def read_or_reopen(runtime: Runtime, read: Callable[[], Awaitable[T]]) -> T:
    """Return the result of `read`. If the server has kept a failure, reopen the project and read again."""
    try:
        return await read()
    except APIStatusError as error:
        if error.status_code != 499:
            raise
    async with runtime.per_client("reopening a project", runtime.io.lock):
        with suppress(APIStatusError):
            return await read()  # Another run has reopened the project meanwhile.
        await routes.dispose_project(runtime)
        return await read()
