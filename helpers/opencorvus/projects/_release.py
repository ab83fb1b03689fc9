"""Frees the resources that the server and the client hold for a project."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from .._backends import backend_of
from ..errors import TurnInProgressError

if TYPE_CHECKING:
    from .._runtime import Runtime


async def release(runtime: Runtime, directory: str | os.PathLike[str] | None = None, *, force: bool = False) -> None:
    runtime = runtime if directory is None else runtime.with_options(directory=directory)
    backend = await backend_of(runtime)
    statuses = {} if force else await backend.statuses()
    busy = {id for id, status in statuses.items() if status.is_busy}  # Some of these may be in other projects.
    if busy and (busy := busy & {thread.id for thread in await backend.list_threads()}):
        raise TurnInProgressError(f"the project cannot be released while thread {min(busy)} runs a turn")
    await runtime.leave_project()
    await backend.release_project()
