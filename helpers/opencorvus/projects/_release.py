"""Frees the resources that the server and the client hold for a project."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from .._backends import dialect_of
from .._backends.message_api import routes
from ..errors import TurnInProgressError

if TYPE_CHECKING:
    from .._runtime import Runtime


async def release(runtime: Runtime, directory: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
    runtime = runtime if directory is None else runtime.with_options(directory=directory)
    dialect = await dialect_of(runtime)
    statuses = {} if force else await routes.statuses(runtime)
    busy = {id for id, status in statuses.items() if dialect.is_busy(status)}  # perhaps in other projects
    if busy and (busy := busy & {session["id"] for session in await dialect.sessions(runtime)}):
        raise TurnInProgressError(f"the project cannot be released while thread {min(busy)} runs a turn")
    await runtime.leave_project()
    await dialect.release(runtime)
