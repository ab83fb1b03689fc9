"""Waits for an execution's events or for its end, within a caller's time limits."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING

from .._core import checks
from ..errors import WaitTimeoutError

if TYPE_CHECKING:
    from ._event_log import Event, Execution
    from ._results import TaskResult
    from ._watch import Watch

# Defect: a first turn that fails to start, as beside other new tasks, is tried again only when its lease has run out.
_NOT_BEGUN = "the server has not begun it, and can take two minutes to try again. Wait for it with a longer limit"


class Wait:
    """One call's wait, with its deadlines."""

    def __init__(self, watch: Watch, timeout: float | None, idle_timeout: float | None) -> None:
        for name, value in (("timeout", timeout), ("idle_timeout", idle_timeout)):
            if value is not None:
                checks.number(name, value, zero=True)
        self._watch = watch
        self._timeout = timeout
        self._idle_timeout = idle_timeout
        self._began = time.monotonic()

    def _deadline(self) -> float | None:
        watch, history = self._watch, self._watch.history
        limits = [] if self._timeout is None else [self._began + self._timeout]
        if self._idle_timeout is not None and watch.caught_up and not history.busy and not history.current.end:
            limits.append(max(history.changed_at, self._began) + self._idle_timeout)
        return min((limit for limit in limits if limit != float("inf")), default=None)

    async def until(self, ready: Callable[[], object]) -> None:
        watch = self._watch
        in_time = await watch.until(ready, self._deadline)
        watch.warnings.flush()
        if in_time:
            return
        if self._is_late():
            text = f"task {watch.id} has not ended after {self._timeout:g} s, and is still active"
        else:
            text = f"task {watch.id} is still active, but has done nothing for {self._idle_timeout:g} s"
        if watch.caught_up and not watch.history.busy:
            report = f" The server reported: {watch.history.server_fault}" if watch.history.server_fault else ""
            advice = "followup() wakes it" if watch.history.current.begun else _NOT_BEGUN
            text += f". None of its agents is at work: {advice}, and cancel() ends it.{report}"
        raise WaitTimeoutError(text)

    async def execution(self) -> Execution:
        """Return the task's newest execution, and watch it unless it already has its result."""
        watch = self._watch
        if watch.running:
            watch.recheck_requests()
        elif not await self._is_unchanged():
            watch.start()
        await self.until(lambda: watch.caught_up)
        return watch.history.current

    async def _is_unchanged(self) -> bool:
        """Whether the end that the watch saw still stands. Another client may have reopened the task."""
        watch = self._watch
        if not watch.caught_up or watch.completed_at is None or watch.history.current.result is None:
            return False
        return (
            watch.runtime.connection.closed
            or (await watch.runtime.api.task.get(watch.id)).time.completed == watch.completed_at
        )

    async def end(self, execution: Execution) -> TaskResult:
        await self.until(lambda: execution.result)
        assert execution.result is not None
        return execution.result

    async def result(self, execution: Execution | None = None) -> TaskResult:
        """Wait for the end, and raise if this client had to stop the work."""
        execution = execution or await self.execution()
        result = await self.end(execution)
        if execution.stopped and result.status == "cancelled":  # A stop that came too late leaves the result valid.
            execution.stopped.result = result
            raise execution.stopped
        return result

    async def events(self, after: int | None, execution: Execution | None = None) -> AsyncIterator[Event]:
        history, execution = self._watch.history, execution or await self.execution()
        place = execution.first if after is None else history.place_after(after)

        def is_over() -> bool:
            return execution.last is not None and place > execution.last

        while True:
            # Events may come for ever, so the deadline counts even while there are more to read.
            await self.until(lambda: is_over() or (history.read(place) and (execution.end or not self._is_late())))  # noqa: B023
            if is_over() or (found := history.read(place)) is None:
                break
            place, event = found
            yield event
        await self.result(execution)

    def _is_late(self) -> bool:
        return self._timeout is not None and time.monotonic() >= self._began + self._timeout
