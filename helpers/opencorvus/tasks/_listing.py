"""Finds a project's tasks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._backends.opencorvus.backend import OpenCorvusBackend

if TYPE_CHECKING:
    from opencorvus_api.models import TaskSummary

    from .._runtime import Runtime


async def summaries(
    runtime: Runtime, status: str | None = None, search: str | None = None, limit: int | None = None
) -> list[TaskSummary]:
    """List the tasks of the client's directory, or of all projects if it has none. The newest change is first."""
    # Only the global list pages, and it compares the directory as text with the server's own spelling.
    directory = runtime.directory and await OpenCorvusBackend(runtime).reported_folder()
    found: list[TaskSummary] = []
    async for item in runtime.api.task.global_.list.iter(directory=directory, status=status, q=search):
        found.append(item.task)
        if len(found) == limit:
            break
    return found


async def find_by_key(runtime: Runtime, key: str, *, recent: bool) -> TaskSummary | None:
    """Find the task that was created with this key. With `recent`, only the last changed are searched."""
    tasks = (
        [item.task for item in (await runtime.api.task.list(limit=100)).tasks] if recent else await summaries(runtime)
    )
    return next((task for task in tasks if task.request_id == key), None)
