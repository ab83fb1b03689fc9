"""Freeing what a server, and a client, hold for a project."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from .._dialects import dialect_of, routes
from ..errors import TurnInProgressError

if TYPE_CHECKING:
    from .._transport.context import Core


async def release(core: Core, directory: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
    core = core if directory is None else core.with_options(directory=directory)
    dialect = await dialect_of(core)
    statuses = {} if force else await routes.statuses(core)
    busy = {id for id, status in statuses.items() if dialect.is_busy(status)}  # perhaps in other projects
    if busy and (busy := busy & {session["id"] for session in await dialect.sessions(core)}):
        raise TurnInProgressError(f"the project cannot be released while thread {min(busy)} runs a turn")
    await core.leave_project()
    await dialect.release(core)
