"""The handle of a task."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, Unpack

from .._core import checks
from .._core.forks import PerProcess
from .._core.io import drive, drive_iter
from ..errors import TurnInProgressError
from ..runs._options import check_options
from . import _downloads, _patch, _progress, _submit
from ._downloads import StrPath
from ._event_log import Event
from ._options import IDLE_TIMEOUT, FollowupOptions
from ._results import Artifact, TaskResult
from ._waiting import Wait
from ._watch import Watch

if TYPE_CHECKING:
    from .. import types
    from .._runtime import Runtime
    from .._values.changes import Changes
    from .._values.events import RunEvent

_CANCEL_REASON = "Cancelled by its operator."
_RETRY_TEXT = "Try the task again. Check what has been done, keep what is sound, and finish the rest."


class AsyncTask:
    """`Task` for the async client. Cancelling a coroutine that waits for it leaves the task running."""

    def __init__(self, runtime: Runtime, info: types.Task | types.TaskSummary) -> None:
        # The routes that change a task want its own directory, which need not be the client's.
        self._runtime = (
            runtime if info.directory in (None, runtime.directory) else runtime.with_options(directory=info.directory)
        )
        self._info = info
        self._watches = PerProcess(partial(Watch.of, self._runtime, info.id))
        self._info_sequence = self._watch.history.sequence  # `_info` is at least as new as this event.

    @property
    def _watch(self) -> Watch:
        return self._watches()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.status}: {self.title!r}>"

    @property
    def id(self) -> str:
        """What `tasks.get` takes."""
        return self._info.id

    @property
    def title(self) -> str:
        return self._info.title

    @property
    def status(self) -> str:
        """`active`, `completed`, `failed` or `cancelled`, as this client last saw it. `refresh()` asks the server."""
        watch = self._watch
        has_newer_events = watch.caught_up and watch.history.sequence > self._info_sequence
        return watch.history.current.status if has_newer_events else self._info.status

    async def refresh(self) -> types.Task:
        """Read the task from the server again, which updates `title` and `status`. See `Task.refresh`."""
        sequence = self._watch.history.sequence
        self._info = info = await self._runtime.api.task.get(self.id)
        self._info_sequence = sequence
        return info

    def events(
        self, *, after: int | None = None, timeout: float | None = None, idle_timeout: float | None = IDLE_TIMEOUT
    ) -> AsyncIterator[Event]:
        """Read the events of the task's newest execution, until it ends. See `Task.events`."""
        if after is not None:
            checks.number("after", after, whole=True, zero=True)
        return self._wait(timeout, idle_timeout).events(after)

    def progress(
        self, *, timeout: float | None = None, idle_timeout: float | None = IDLE_TIMEOUT
    ) -> AsyncIterator[RunEvent]:
        """Read what the task's agents say and do, as a run's typed events. See `Task.progress`."""
        return _progress.progress(self._watch, self._wait(timeout, idle_timeout))

    async def changes(self, *, execution: int | None = None) -> Changes:
        """What the task did to the project, as files and a patch. See `Task.changes`."""
        if execution is not None:
            checks.number("execution", execution, whole=True)
        return await _patch.changes(self._runtime, self.id, execution)

    async def wait(self, timeout: float | None = None, *, idle_timeout: float | None = IDLE_TIMEOUT) -> TaskResult:
        """Wait until the task has completed, failed or been cancelled, and answer its requests meanwhile.

        See `Task.wait`.
        """
        return await self._wait(timeout, idle_timeout).result()

    async def followup(self, text: str, **options: Unpack[FollowupOptions]) -> Self:
        """Send more to do, or ask for a new plan. See `Task.followup`."""
        checks.text("text", text)
        check_options("followup", options, FollowupOptions)
        await _submit.send(self._runtime, self._watch, text, options)
        return self

    async def retry(self, **options: Unpack[FollowupOptions]) -> Self:
        """Have a task that has ended, or that is idle, try again. See `Task.retry`."""
        check_options("retry", options, FollowupOptions)
        if (await self._runtime.api.task.status(self.id)).status == "running":
            raise TurnInProgressError(
                f"cannot retry task {self.id}: it is still running, or about to start. Wait for it, or cancel it"
            )
        return await self.followup(_RETRY_TEXT, **options)

    async def cancel(self, reason: str = _CANCEL_REASON, *, timeout: float | None = 60.0) -> TaskResult:
        """Stop the task, and wait until it has stopped. See `Task.cancel`."""
        checks.text("reason", reason)
        wait = self._wait(timeout, None)
        await self._watch.cancel(reason)
        return await wait.end(await wait.execution())

    async def artifacts(self) -> list[Artifact]:
        """List the files that the task delivered when it completed. See `Task.artifacts`."""
        return await _downloads.artifacts(self._runtime, self.id)

    async def download_artifacts(
        self, folder: StrPath, *, only: Iterable[Artifact] | None = None, overwrite: bool = False
    ) -> list[Path]:
        """Save the artifacts under their own paths in `folder`, each checked against its SHA-256.

        See `Task.download_artifacts`.
        """
        return await _downloads.save_artifacts(self._runtime, self.id, folder, only, overwrite=overwrite)

    async def download_archive(self, folder: StrPath, *, overwrite: bool = False) -> Path:
        """Save the project's files and the task's record as `<id>.zip` in `folder`. See `Task.download_archive`."""
        return await _downloads.save_archive(self._runtime, self.id, folder, overwrite=overwrite)

    def _wait(self, timeout: float | None, idle_timeout: float | None) -> Wait:
        return Wait(_submit.attach(self._runtime, self.id, {}), timeout, idle_timeout)


class Task:
    """A task on the server. It outlives this handle and this process, and Ctrl-C while waiting leaves it running."""

    def __init__(self, logic: AsyncTask) -> None:
        self._logic = logic

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id} {self.status}: {self.title!r}>"

    @property
    def id(self) -> str:
        """What `tasks.get` takes."""
        return self._logic.id

    @property
    def title(self) -> str:
        return self._logic.title

    @property
    def status(self) -> str:
        """`active`, `completed`, `failed` or `cancelled`, as this client last saw it. `refresh()` asks the server."""
        return self._logic.status

    def refresh(self) -> types.Task:
        """Read the task from the server again, which updates `title` and `status`.

        Returns:
            The server's whole record of the task.
        """
        return drive(self._logic.refresh())

    def events(
        self, *, after: int | None = None, timeout: float | None = None, idle_timeout: float | None = IDLE_TIMEOUT
    ) -> Iterator[Event]:
        """Read the events of the task's newest execution, until it ends.

        Args:
            after: Go on after the event with this `sequence`. The default is to start at the execution's first.
            timeout: Seconds to wait in all, or None for no limit.
            idle_timeout: Seconds to wait while none of the task's agents is at work, or None for no limit.

        Returns:
            An iterator of events. Stored ones have a `sequence` from 1 up, and live ones have 0.

        Raises:
            WaitTimeoutError: One of the two timeouts passed. The task goes on.
            LimitExceededError: This client cancelled the task because of its budget.
        """
        return drive_iter(self._logic.events(after=after, timeout=timeout, idle_timeout=idle_timeout))

    def progress(
        self, *, timeout: float | None = None, idle_timeout: float | None = IDLE_TIMEOUT
    ) -> Iterator[RunEvent]:
        """Read what the agents of the newest execution say and do, from its start until it ends.

        Args:
            timeout: Seconds to wait in all, or None for no limit.
            idle_timeout: Seconds to wait while none of the task's agents is at work, or None for no limit.

        Returns:
            An iterator of a run's `text`, `reasoning`, `tool_started`, `tool_finished` and `usage` events, each with
            its `agent`. Text that was said before the call comes in whole passages.

        Raises:
            WaitTimeoutError: One of the two timeouts passed. The task goes on.
            LimitExceededError: This client cancelled the task because of its budget.
        """
        return drive_iter(self._logic.progress(timeout=timeout, idle_timeout=idle_timeout))

    def changes(self, *, execution: int | None = None) -> Changes:
        """What the task did to the project, without what was uncommitted before it, or done between its executions.

        It runs git on the server, which asks for no approval. While the task is active, and after a cancellation that
        no commit has followed, the project's uncommitted changes count as the task's.

        Args:
            execution: The number of one execution. The default is all of them.

        Returns:
            The files and a patch.

        Raises:
            ValueError: The task has no such execution.
            UnsupportedError: The server cannot run git, git's reflog no longer has the task, or work between two
                executions touches the same lines as they do.
        """
        return drive(self._logic.changes(execution=execution))

    def wait(self, timeout: float | None = None, *, idle_timeout: float | None = IDLE_TIMEOUT) -> TaskResult:
        """Wait until the task has completed, failed or been cancelled, and answer its requests meanwhile.

        Args:
            timeout: Seconds to wait in all, or None for no limit.
            idle_timeout: Seconds to wait while none of the task's agents is at work, or None for no limit.

        Returns:
            The result of any of the three ends, so check its `status`.

        Raises:
            WaitTimeoutError: One of the two timeouts passed. The task goes on.
            LimitExceededError: This client cancelled the task because of its budget.
        """
        return drive(self._logic.wait(timeout, idle_timeout=idle_timeout))

    def followup(self, text: str, **options: Unpack[FollowupOptions]) -> Self:
        """Send more to do, or ask for a new plan. It reopens a task that has ended, and does not wait for the work.

        Args:
            text: The message. An active task reads it on its next turn.
            **options: See `FollowupOptions`.

        Returns:
            This task, once the server has the message.

        Raises:
            DirtyTreeError: Reopening the task would commit uncommitted changes, and `allow_dirty` is not set.
            LimitExceededError: The budget is already depleted.

        Example:
            ```python
            result = task.followup("Group the entries by release.").wait()
            ```
        """
        drive(self._logic.followup(text, **options))
        return self

    def retry(self, **options: Unpack[FollowupOptions]) -> Self:
        """Have a task that has ended, or that is idle, try again.

        Args:
            **options: See `FollowupOptions`.

        Returns:
            This task, once the server has the message.

        Raises:
            TurnInProgressError: The task is still at work.
            DirtyTreeError: Reopening the task would commit uncommitted changes, and `allow_dirty` is not set.
        """
        drive(self._logic.retry(**options))
        return self

    def cancel(self, reason: str = _CANCEL_REASON, *, timeout: float | None = 60.0) -> TaskResult:
        """Stop the task, and wait until it has stopped. One that has ended stays as it is.

        Args:
            reason: Why, for the server's record.
            timeout: Seconds to wait for the end, or None for no limit.

        Returns:
            The task's result.

        Raises:
            WaitTimeoutError: The task had not stopped after `timeout` seconds.
        """
        return drive(self._logic.cancel(reason, timeout=timeout))

    def artifacts(self) -> list[Artifact]:
        """List the files that the task delivered when it completed.

        Returns:
            The artifacts. There are none while the task is active.
        """
        return drive(self._logic.artifacts())

    def download_artifacts(
        self, folder: StrPath, *, only: Iterable[Artifact] | None = None, overwrite: bool = False
    ) -> list[Path]:
        """Save the artifacts under their own paths in `folder`, each checked against its SHA-256.

        Args:
            folder: A local folder.
            only: Items of `artifacts()` to save. The default is all of them.
            overwrite: Replace files that exist with other content.

        Returns:
            The paths of the files.

        Raises:
            FileExistsError: A file exists with other content, and `overwrite` is not set.
            PermissionError: A link would lead a file out of `folder`.
            ProtocolViolationError: A file arrived damaged, or its name leads out of `folder` or into `.git`.
        """
        return drive(self._logic.download_artifacts(folder, only=only, overwrite=overwrite))

    def download_archive(self, folder: StrPath, *, overwrite: bool = False) -> Path:
        """Save the project's files and the task's record as `<id>.zip` in `folder`.

        Args:
            folder: A local folder.
            overwrite: Replace an archive that is already there.

        Returns:
            The path of the archive.

        Raises:
            FileExistsError: The file exists, and `overwrite` is not set.
            ProtocolViolationError: The archive arrived damaged.
        """
        return drive(self._logic.download_archive(folder, overwrite=overwrite))
