"""Watches a task in the background until its execution ends: it answers requests, charges the budget, notes the end.

A client has one watch for a task, however many handles it has, so that no request is answered twice.
"""

from __future__ import annotations

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, cast
from weakref import WeakValueDictionary

from opencorvus_api.api.task.events import OPERATION as EVENTS
from opencorvus_api.runtime import Call

from .._backends.opencorvus.backend import OpenCorvusBackend
from .._backends.opencorvus.opening import LOST_RESULT_ADVICE, TaskGuard, has_lost_result
from .._backends.opencorvus.task_events import summary_and_error
from .._backends.opencorvus.task_requests import belongs_to_task
from .._backends.opencorvus.transcript import ModelCalls, Transcript, finished_call, was_cut_off_by_crash
from .._core import checks, retry
from .._core.retry import is_transient
from .._core.sse import GAP
from .._core.waiting import PendingWarnings, Waiters
from .._permissions.decision import Permissions
from .._permissions.turn_requests import refuse_open
from .._values.approvals import ApprovalWarning
from .._values.results import ToolCall
from ..errors import APIStatusError, InternalServerError, LimitExceededError, OpenCorvusError
from ..runs._budget import Budget, charge_step, note_unreported, unpriced_work
from ._approvals import TaskApprovals
from ._event_log import ENDING, Event, Execution, History, with_advice
from ._hooks import TaskHooks
from ._results import TaskResult
from ._worktrees import unmerged

if TYPE_CHECKING:
    from .._core.streams import Subscription
    from .._permissions.hooks import Hooks
    from .._runtime import Runtime

_SETTLE_SECONDS = 10.0  # After the end, the watch waits this long for the agents to stop.
_RETRY_SECONDS = 0.5
_CANCEL_RETRIES = 4
_HAS_ENDED = "TaskCancellationLifecycleConflictError"


class Watch:
    """Follows the events of one task. Callers read its state, and wait for a change with `until`.

    Attributes:
        options: The handlers and the budget in force.
        caught_up: Whether the history is as new as the server's was when this connection opened.
        sent: The text of each of this client's messages, by its `source`.
        guard: Keeps this client from breaking the task's calls, while the watch is running.
        completed_at: When the task last ended, by the server's clock.
    """

    def __init__(self, runtime: Runtime, task_id: str) -> None:
        self.runtime = runtime
        self.id = task_id
        self.history = History()
        self.options: dict[str, Any] = {}
        self.sent: dict[str, str] = {}
        self.caught_up = False
        self.running = False
        self.guard: TaskGuard | None = None
        self.completed_at: float | None = None
        self._model_calls: dict[Execution, ModelCalls] = {}  # This has the executions that have no result yet.
        # This says what must be read from the server again: the open requests, or the steps that a budget pays for.
        self._due: set[Literal["requests", "steps"]] = set()
        self._approvals = TaskApprovals(runtime, task_id, self.warn, self._report)
        self._hooks = TaskHooks(runtime, task_id, self.warn, lambda denial: self._approvals.note_denial(denial))
        self._wake = runtime.io.signal()
        self._waiters = Waiters(runtime.io)
        self.warnings = PendingWarnings()
        self._failure: Exception | None = None
        self._holds = 0
        self._lock = threading.Lock()

    @staticmethod
    def of(runtime: Runtime, task_id: str) -> Watch:
        lock, watches = runtime.per_client(
            "task watches", lambda: (threading.Lock(), WeakValueDictionary[str, Watch]())
        )
        with lock:
            return watches.get(task_id) or watches.setdefault(task_id, Watch(runtime, task_id))

    def use(self, runtime: Runtime) -> None:
        """Make the requests of the next connection with this copy's headers and credentials."""
        with self._lock:
            if not self.running and runtime is not self.runtime:
                self.runtime, self._approvals = runtime, TaskApprovals(runtime, self.id, self.warn, self._report)

    def start(self) -> None:
        with self._lock:
            if not self.running:
                self.running, self.caught_up, self._failure = True, False, None
                self.guard = TaskGuard(self.runtime)
                self.runtime.io.spawn(self._run(self.guard), "opencorvus-task")
        self.recheck_requests()

    async def use_hooks(self, *, reopening: bool = False) -> Hooks:
        """Put the hooks among the options in force. The watch must be running, and it ends them when it stops."""
        return await self._hooks.use(self.runtime, self._permissions, reopening=reopening)

    @property
    def _permissions(self) -> Permissions:
        return Permissions(*map(self.options.get, Permissions._fields))

    def recheck_requests(self) -> None:
        """Check for requests that are still open, such as one whose answer the server refused."""
        self._due.add("requests")
        self._wake.set()

    def configure(self, options: dict[str, Any]) -> None:
        budget, self.options = self.options.get("budget"), options
        if options.get("budget") is not budget:
            self._due.add("steps")

    @contextmanager
    def kept_running(self) -> Iterator[None]:
        """Watch even if the task has ended, as when a message is about to reopen it."""
        with self._lock:
            self._holds += 1
        try:
            self.start()
            yield
        finally:
            with self._lock:
                self._holds -= 1
            self._wake.set()

    def warn(self, text: str, category: type[Warning] = ApprovalWarning) -> None:
        """Have a warning raised in a caller's own thread, where its filters apply."""
        self.warnings.add(category(text))

    def notify(self) -> None:
        self._waiters.notify()

    async def until(self, ready: Callable[[], object], deadline: Callable[[], float | None]) -> bool:
        """Wait until `ready()` is true, or return False at the deadline. Raise any error that the watch meets."""
        with self._waiters.join() as signal:
            while True:
                signal.clear()
                running = self.running
                if ready():
                    return True
                if failure := self._failure:
                    self._failure = None if running else failure
                    raise failure
                limit = deadline()
                if limit is not None and time.monotonic() >= limit:
                    return False
                await signal.wait(None if limit is None else max(limit - time.monotonic(), 0))

    async def transcript(self, execution: Execution) -> Transcript:
        """Read the stored messages of one execution."""
        following = self.history.after(execution)
        end = following.opened_at if following else math.inf
        return await Transcript.read(self.runtime, self.id, execution.opened_at, end)

    async def cancel(self, reason: str) -> None:
        """Ask the server to cancel the task, unless it has ended."""

        def is_safe(error: Exception) -> bool:
            # Defect: a cancellation that takes a busy server over a second to store is a 500. A repeat is safe.
            return (isinstance(error, InternalServerError) and error.name != _HAS_ENDED) or is_transient(error)

        cancel = partial(self.runtime.api.task.cancel, self.id, surface="api", reason=reason)
        try:
            await retry.repeat(
                "task.cancel", cancel, retries=_CANCEL_RETRIES, sleep=self.runtime.io.sleep, when=is_safe
            )
        except APIStatusError as error:
            if error.name != _HAS_ENDED:
                raise

    def _report(self, error: Exception) -> None:
        self._failure = error
        self.notify()

    async def _run(self, guard: TaskGuard) -> None:
        call = Call(EVENTS, path={"taskID": self.id}, query={"after": self.history.sequence, "after_live": 0})
        subscription = self.runtime.subscribe(call, {})
        inbox: deque[Event | Exception] = deque()
        self.runtime.io.spawn(self._read(subscription, inbox), "opencorvus-task-events")
        try:
            await self._process_events(inbox)
        except BaseException as error:
            self._stop_answering()
            with self._lock:
                self._hooks.close(ended=False)
                closed = OpenCorvusError(f"the event loop that watched task {self.id} was closed")
                self._failure, self.running = error if isinstance(error, Exception) else closed, False
            if not isinstance(error, Exception):
                raise
        finally:
            guard.leave()
            self.notify()
            await self.runtime.io.shield(subscription.close())

    async def _read(self, subscription: Subscription[Event], inbox: deque[Event | Exception]) -> None:
        try:
            while await subscription.fill():
                inbox.extend(subscription.batch)
                self._wake.set()
            raise OpenCorvusError(f"the client was closed while it watched task {self.id}; the task goes on")
        except Exception as error:
            inbox.append(error)
            self._wake.set()

    async def _process_events(self, inbox: deque[Event | Exception]) -> None:
        settling: dict[Execution, float] = {}
        while True:
            self._wake.clear()
            while inbox:
                self._take(inbox.popleft())
            self.notify()
            pause = None
            if self.caught_up:
                try:
                    await self._update_executions(settling)
                except OpenCorvusError as error:
                    if not is_transient(error):
                        raise
                    pause = _RETRY_SECONDS  # The watch tries again until the event stream gives up on the server.
                with self._lock:
                    if not self._model_calls and not self._holds:
                        self._hooks.close(ended=True)
                        self.running = False
                        return
                self.notify()
            await self._wake.wait(_RETRY_SECONDS if settling else pause)

    def _take(self, event: Event | Exception) -> None:
        if isinstance(event, Exception):
            raise event
        assert self.guard
        history = self.history
        history.add(event)
        if call := finished_call(event):
            self.guard.note_finished(call)
        elif event.type in (GAP, "task.live_replay_expired", *ENDING):
            self.guard.note_gap()
        if event.type in ("task.connected", GAP):
            self._due |= {"requests", "steps"}
        elif event.type.startswith("interaction."):
            self._due.add("requests")
        if history.executions and (self.caught_up or event.type == "task.connected"):
            if history.current.result is None and history.current not in self._model_calls:
                self._stop_answering()
                self._model_calls[history.current] = ModelCalls()
            self.caught_up = True
        if history.executions and (history.current.cancelling or history.current.end):
            self._stop_answering()
        if self._model_calls:
            self._model_calls[next(reversed(self._model_calls))].take_event(event)

    def _stop_answering(self) -> None:
        if denied := self._approvals.close():
            next(reversed(self._model_calls)).denied += denied
        if self.guard:
            self.guard.withdraw()

    async def _update_executions(self, settling: dict[Execution, float]) -> None:
        assert self.guard
        for execution, calls in list(self._model_calls.items()):
            if execution.end is None:
                await self._enforce_budget(execution, calls)
                if "requests" in self._due and not execution.cancelling:
                    permissions = self._permissions
                    with self._clearing_due("requests"):
                        input_for = partial((await self.use_hooks()).input_for, on_ready=self.recheck_requests)
                        await self._approvals.queue_open_requests(
                            execution.opened_at, permissions, input_for, self.guard
                        )
                continue
            # Agents go on for a moment after the end, and the server is still storing their last steps.
            give_up = settling.setdefault(execution, time.monotonic() + _SETTLE_SECONDS)
            if execution is not self.history.current or not self.history.busy or time.monotonic() > give_up:
                await self._set_result(execution, calls)
                del settling[execution], self._model_calls[execution]

    @contextmanager
    def _clearing_due(self, work: Literal["requests", "steps"]) -> Iterator[None]:
        self._due.discard(work)
        try:
            yield
        except OpenCorvusError:
            self._due.add(work)
            raise

    async def _enforce_budget(self, execution: Execution, calls: ModelCalls) -> None:
        budget = self.options.get("budget")
        if budget and "steps" in self._due:
            with self._clearing_due("steps"):
                calls.take_transcript(await self.transcript(execution))
        if (reason := _charge(calls, budget)) and not execution.cancelling:
            self._stop_answering()
            execution.stopped = reason
            await self.cancel(str(reason))
            execution.cancelling = True

    async def _set_result(self, execution: Execution, calls: ModelCalls) -> None:
        assert execution.end is not None
        later = self.history.after(execution)
        calls.take_transcript(transcript := await self.transcript(execution))
        _charge(calls, budget := self.options.get("budget"))
        if budget:
            # The request that starts an execution also causes one call for the project's memory.
            note_unreported(budget, f"{self.id}:{execution.number}", calls.unreported + 1)
        self.completed_at = (await self.runtime.api.task.get(self.id)).time.completed
        if execution.status == "cancelled" and self.completed_at is not None and not later:
            with suppress(OpenCorvusError):  # The server would otherwise list these requests for ever.
                await refuse_open(OpenCorvusBackend(self.runtime), lambda request: belongs_to_task(request, self.id))
        unread = await self._unread(execution)
        if unread and execution.status != "cancelled":
            self.warn(
                f"Task {self.id} ended before it read a follow-up. Send the messages in `result.unread` again",
                UserWarning,
            )
        lost = self._lost_calls(transcript)
        left = await unmerged(self.runtime, transcript)
        for work in left if execution.status == "completed" else ():
            files = checks.some_of(work.paths) if work.paths else "its work, if any,"
            self.warn(f"Task {self.id} is complete, but {work.agent} left {files} in {work.directory}", UserWarning)
        summary, error = summary_and_error(execution.end)
        execution.result = TaskResult(
            id=self.id,
            execution=execution.number,
            status=cast(Any, execution.status),
            summary=summary,
            error=with_advice(error),
            usage=calls.usage,
            unreported_steps=calls.unreported,
            denied=execution.denied,
            unread=unread,
            lost=lost,
            unmerged=left,
        )

    async def _unread(self, execution: Execution) -> list[str]:
        # Defect: the server accepts a message during a turn, and drops it if that turn ends the task.
        taken = self.history.messages.items()
        sent = {id: self.sent[source] for source, (by, id) in taken if by is execution and source in self.sent}
        if not sent:
            return []
        report = await self.runtime.api.task.debug.task_root_ingresses(self.id)
        waiting = [entry["sourceID"] for entry in report.to_dict().get("entries", ()) if not entry["activationIDs"]]
        return [text for id, text in sent.items() if id in waiting]

    def _lost_calls(self, transcript: Transcript) -> list[ToolCall]:
        """Return the calls that have no result through the server's fault, and warn the user about them."""
        failed = transcript.failed_calls()
        if cut_off := list(filter(was_cut_off_by_crash, failed)):
            names = checks.some_of([call.name for call in cut_off])
            self.warn(f"A crash of the server cut off {names} in task {self.id}: see the result's `lost`", UserWarning)
        if broken := list(filter(has_lost_result, failed)):
            names = checks.some_of([call.name for call in broken])
            self.warn(f"In task {self.id}, OpenCorvus lost the result of {names}, {LOST_RESULT_ADVICE}", UserWarning)
        return cut_off + broken


def _charge(calls: ModelCalls, budget: Budget | None) -> LimitExceededError | None:
    """Charge the usage that no budget has paid for yet. Return the reason why the work must stop, if there is one."""
    if budget is None:
        return None
    while calls.uncharged:
        charge_step(budget, *calls.uncharged.popitem())
    if calls.has_unpriced and budget.usd is not None:
        return unpriced_work("the model of one of the task's agents")
    return LimitExceededError("the task was cancelled because its budget is used up") if budget.depleted else None
