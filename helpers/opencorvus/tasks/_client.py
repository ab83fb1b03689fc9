"""`client.tasks`."""

from __future__ import annotations

import builtins
import re
import uuid
from typing import TYPE_CHECKING, Unpack, get_args

from .._backends import require
from .._core import checks
from .._core.io import drive
from ..errors import NotFoundError
from ..runs._budget import priced_models
from ..runs._options import check_options
from . import _hooks, _submit
from ._listing import summaries
from ._options import AttachOptions, Pillar, Status, TaskOptions
from ._task import AsyncTask, Task

if TYPE_CHECKING:
    from .._runtime import Runtime


class AsyncTasks:
    """`Tasks` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def start(self, text: str, pillar: Pillar = "code", **options: Unpack[TaskOptions]) -> AsyncTask:
        """Start a task, and return as soon as the server has it. See `Tasks.start`."""
        checks.text("text", text)
        checks.choice("pillar", pillar, get_args(Pillar))
        check_options("tasks.start", options, TaskOptions)
        runtime = self._runtime
        await require(runtime, "tasks")
        key = (options.get("request_id") or "").strip() or str(uuid.uuid4())
        async with _submit.about_to_work(runtime) as transfer_guard:
            with _hooks.while_creating(await _hooks.checked_hooks(runtime, options, key), key):
                task = AsyncTask(runtime, await _submit.create(runtime, text, pillar, options, key))
                await _submit.watch_with_hooks(watch := _submit.attach(task._runtime, task.id, options))
                transfer_guard(watch)
        return task

    async def get(self, task_id: str, **options: Unpack[AttachOptions]) -> AsyncTask:
        """Reattach to a task. See `Tasks.get`."""
        checks.text("task_id", task_id)
        check_options("tasks.get", options, AttachOptions)
        await require(self._runtime, "tasks")
        if not re.fullmatch(r"tsk_[\w-]+", task_id, re.ASCII):  # The server would answer with a 400.
            raise NotFoundError(f"{task_id!r} is not a task's id, which starts with tsk_", status_code=404)
        task = AsyncTask(self._runtime, await self._runtime.api.task.get(task_id))
        if any(options.values()):
            await _submit.check_policy(task._runtime, options, task_id)
            await _hooks.checked_hooks(task._runtime, options)
            if (budget := options.get("budget")) and task.status == "active":
                await priced_models(budget, task._runtime, await _submit.model_of(task._runtime, task_id))
            watch = _submit.attach(task._runtime, task_id, options)
            if task.status == "active":
                await _submit.watch_with_hooks(watch)
        return task

    async def list(
        self, *, status: Status | None = None, search: str | None = None, limit: int | None = None
    ) -> builtins.list[AsyncTask]:
        """List the project's tasks, reading as many pages as it takes. See `Tasks.list`."""
        if status is not None:
            checks.choice("status", status, get_args(Status))
        if limit is not None:
            checks.number("limit", limit, whole=True)
        await require(self._runtime, "tasks")
        return [AsyncTask(self._runtime, info) for info in await summaries(self._runtime, status, search, limit)]


class Tasks:
    """Long work that OpenCorvus plans, hands to its agents and commits. On OpenCode, each call is unsupported."""

    def __init__(self, runtime: Runtime) -> None:
        self._logic = AsyncTasks(runtime)

    def start(self, text: str, pillar: Pillar = "code", **options: Unpack[TaskOptions]) -> Task:
        """Start a task, and return as soon as the server has it. This client answers its requests from then on.

        The server commits to the project's repository, before the work and after it.

        Args:
            text: What to do.
            pillar: "code", or "work" for documents and research.
            **options: See `TaskOptions`.

        Returns:
            The new task, or the one that already has this `request_id`.

        Raises:
            DirtyTreeError: The project has uncommitted changes, and `allow_dirty` is not set.
            NotFoundError: The server has no such `model` or `squad`.
            LimitExceededError: The budget is already depleted.
            UnsupportedError: The server is OpenCode, or cannot honour the handler or the budget.

        Example:
            ```python
            task = client.tasks.start("Add a changelog.", on_approval=approve_all)
            print(task.wait(timeout=1800).summary)
            ```
        """
        return Task(drive(self._logic.start(text, pillar, **options)))

    def get(self, task_id: str, **options: Unpack[AttachOptions]) -> Task:
        """Reattach to a task. This client answers its requests once it is given an option, or waits for the task.

        Args:
            task_id: The task's `id`.
            **options: See `AttachOptions`.

        Returns:
            The task.

        Raises:
            NotFoundError: There is no such task.
            UnsupportedError: The server is OpenCode.
        """
        return Task(drive(self._logic.get(task_id, **options)))

    def list(
        self, *, status: Status | None = None, search: str | None = None, limit: int | None = None
    ) -> builtins.list[Task]:
        """List the project's tasks, reading as many pages as it takes.

        Args:
            status: Only tasks with this status.
            search: Only tasks whose title holds this text.
            limit: The most tasks to return.

        Returns:
            The tasks, the last changed first.

        Raises:
            UnsupportedError: The server is OpenCode.
        """
        return [Task(logic) for logic in drive(self._logic.list(status=status, search=search, limit=limit))]
