"""Keeps a client from opening a project while one of its runs or tasks executes a tool.

Defect: when the server opens a project, and again when that project first asks for an approval, it settles the open
tool calls of every project. Such a call does its work, and then fails on a constraint of the server's database.
"""

from __future__ import annotations

import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, Self

from ..._core.waiting import Waiters
from ..._values.events import RunEvent, ToolFinished, ToolStarted
from ..._values.results import ToolCall
from ..._values.wire import Json
from ...errors import OpenCorvusError, RequestTimeoutError, WaitTimeoutError
from ..message_api import routes
from ..turn_guard import TurnGuard
from .repository import kept_clean

if TYPE_CHECKING:
    from ..._core.io import IO
    from ..._core.outgoing import Outgoing
    from ..._runtime import Runtime
    from ..values import ServerRequest

# An opening waits this many seconds for a turn that is in no tool call, but may begin one at any time.
_TURN_WAIT = 60.0
# An opening waits this many seconds for a running tool call.
_TOOL_CALL_WAIT = 600.0

# Some routes answer without opening their project. These do open it.
_OPENING_ROUTES = (
    "session.create",
    "session.get",
    "session.status",
    "app.agents",
    "project.current",
    "file.status",
)
_LOST_RESULT_ERROR = "UNIQUE constraint failed: permission_ledger"
LOST_RESULT_ADVICE = (
    "whose work may be done all the same: check before you try again. It does so when another project is opened "
    "while a tool runs. Use one client for all projects, or a server for each"
)
_CALLER: ContextVar[OpenCorvusTurnGuard | None] = ContextVar("the run on whose behalf code runs", default=None)


def has_lost_result(call: ToolCall) -> bool:
    return _LOST_RESULT_ERROR in (call.error or "")


class OpeningLock:
    """Allows either tool calls or the opening of projects, and any number of one kind at a time.

    Attributes:
        has_asked: The projects that have had their first approval.
        answered: The id of the approval that this client answered last.
    """

    def __init__(self, io: IO, is_local: Callable[[], bool]) -> None:
        self._is_local = is_local
        self.turns: set[OpenCorvusTurnGuard] = set()
        self.has_asked: set[str] = set()
        self.answered: str | None = None
        self.lock = threading.Lock()
        self.waiters = Waiters(io)
        self.openings = 0
        self._opened = {""}  # A route that belongs to no project has an empty directory.

    @staticmethod
    def of(runtime: Runtime) -> OpeningLock:
        shared = runtime.per_client("opening lock", lambda: OpeningLock(runtime.io, lambda: runtime.started_by_sdk))
        runtime.connection.wrap_requests(shared.around_request)
        return shared

    def note_open(self, directory: str) -> None:
        self._opened.add(directory)

    def around_request(self, request: Outgoing, timeout: float | None) -> AbstractAsyncContextManager[None]:
        name = request.operation.id
        if name == "permission.reply":
            return self._replying(request)
        if request.directory in self._opened and not name.endswith(".dispose"):
            return nullcontext()
        return self._opening_by(request, timeout)

    @asynccontextmanager
    async def _opening_by(self, request: Outgoing, timeout: float | None) -> AsyncIterator[None]:
        operation, directory = request.operation, request.directory
        async with nullcontext() if directory in self._opened else self.opening(directory, timeout):
            if not operation.blocking:
                with kept_clean(directory) if self._is_local() and directory not in self._opened else nullcontext():
                    yield
        if operation.blocking:  # The request lasts a whole turn, and other approvals cannot wait that long.
            yield
        if operation.id in _OPENING_ROUTES:
            self.note_open(directory)
        elif operation.id.endswith(".dispose"):
            closed = {directory} if directory else self._opened
            self.has_asked, self._opened = self.has_asked - closed, self._opened - closed | {""}

    @asynccontextmanager
    async def opening(self, directory: str, timeout: float | None = None) -> AsyncIterator[None]:
        caller, start = _CALLER.get(), time.monotonic()

        def admit() -> bool:
            waited = time.monotonic() - start
            # A Python tool would wait for itself.
            if not (caller and caller.is_in_python_tool) and any(
                turn.executing or (not turn.asks and turn is not caller and waited < _TURN_WAIT) for turn in self.turns
            ):
                if timeout is not None and waited >= timeout:
                    raise RequestTimeoutError(
                        f"The request was not sent within timeout={timeout:g} s, because OpenCorvus cannot open "
                        f"{directory} while a tool may be running in another project. Open the projects first, or "
                        "raise the timeout."
                    )
                if waited < _TOOL_CALL_WAIT:
                    return False
                raise WaitTimeoutError(
                    f"OpenCorvus cannot open {directory} while a tool runs in another project, and this client's "
                    f"tools have run for {_TOOL_CALL_WAIT:g} s: open the projects first, and then start their runs"
                )
            self.openings += 1
            return True

        await self.until(admit, interval=min(1.0, timeout / 10) if timeout else 1.0)
        try:
            yield
        finally:
            with self.lock:
                self.openings -= 1
            self.waiters.notify()

    @asynccontextmanager
    async def _replying(self, request: Outgoing) -> AsyncIterator[None]:
        request_id = request.path.split("/")[2]
        if isinstance(request.content, bytes) and b'"decision":"deny"' not in request.content:
            for turn in self.turns.copy():
                await turn.before_approval(request_id)
        yield
        self.answered = request_id

    async def until(self, admit: Callable[[], bool], interval: float = 1.0) -> None:
        """Wait until `admit`, which is called under the lock, returns True."""
        with self.waiters.join() as changed:
            while True:
                changed.clear()
                with self.lock:
                    if admit():
                        return
                await changed.wait(interval)


class OpenCorvusTurnGuard(TurnGuard):
    """Where the server asks, a tool runs only between our approval and its end. Elsewhere it may run at any time.

    Attributes:
        executing: The message id and call id of each call that is running.
        is_awaited: Whether other projects' approvals wait for this project's first.
    """

    def __init__(self, runtime: Runtime) -> None:
        self.asks = True
        self.executing: set[tuple[str, str]] = set()
        self.is_awaited = False
        self.directory = runtime.directory or ""
        self._runtime = runtime
        self._shared = OpeningLock.of(runtime)
        self._requests: dict[str, tuple[str, str]] = {}
        self._python_calls: set[tuple[str, str]] = set()
        self._refuses = False
        self._outer = _CALLER.get()

    def as_caller(self) -> Self:
        """Attribute all later requests of the current context to this turn."""
        _CALLER.set(self)
        return self

    @property
    def is_in_python_tool(self) -> bool:
        return bool(self._python_calls & self.executing or (self._outer and self._outer.is_in_python_tool))

    async def enter(self, *, asks: bool, begun: bool) -> None:
        shared, self.asks = self._shared, asks

        def admit() -> bool:
            if asks or begun or not shared.openings:
                shared.turns.add(self)
            return self in shared.turns

        if asks and not begun and self.directory not in shared.has_asked:
            async with shared.opening(self.directory):
                if shared.answered:
                    # Answering an old approval again changes nothing, but it counts as the project's first.
                    with suppress(OpenCorvusError):
                        await routes.reply_permission(self._runtime, shared.answered, json={"decision": "deny"})
                        shared.has_asked.add(self.directory)
                self.is_awaited = True
                await shared.until(admit)
        else:
            await shared.until(admit)

    def asked(self, request: Json) -> None:
        if "toolCallID" in request:
            self._note_approval(request["id"], (request["messageID"], request["toolCallID"]))

    def _note_approval(self, request_id: str, call: tuple[str, str]) -> None:
        self._requests[request_id] = call
        self._shared.has_asked.add(self.directory)
        self._shared.waiters.notify()

    async def before_approval(self, request_id: str) -> None:
        shared, call, start = self._shared, self._requests.get(request_id), time.monotonic()

        def admit() -> bool:
            if self._is_refused(request_id):
                raise OpenCorvusError("the run was stopped before its approval could be sent")
            awaited = [turn for turn in shared.turns if turn.is_awaited and turn.directory not in shared.has_asked]
            if shared.openings or (awaited and time.monotonic() - start < _TURN_WAIT):
                return False
            for turn in awaited:
                turn.is_awaited = False
            if call and request_id in self._requests:
                self.executing.add(call)
            return True

        if call:
            await shared.until(admit)

    def _is_refused(self, request_id: str) -> bool:
        return self._refuses

    def note_finished(self, call: tuple[str, str]) -> None:
        with self._shared.lock:
            self.executing.discard(call)
            self._requests = {id: each for id, each in self._requests.items() if each != call}
        self._shared.waiters.notify()

    def note(self, event: RunEvent) -> None:
        if not isinstance(event, ToolStarted | ToolFinished):
            return
        call = event.call.origin.key
        with self._shared.lock:
            if isinstance(event, ToolStarted) and not self.asks:
                self.executing.add(call)
            if event.call.name != event.call.origin.tool:
                self._python_calls.add(call)
        if isinstance(event, ToolFinished):
            self.note_finished(call)
        if has_lost_result(event.call):
            self.failure = f"OpenCorvus lost the result of a call of {event.call.name}, {LOST_RESULT_ADVICE}"

    def refuse(self) -> None:
        self._refuses = True
        self._shared.waiters.notify()

    def leave(self) -> None:
        with self._shared.lock:
            self._shared.turns.discard(self)
            self.executing.clear()
        self.refuse()


class TaskGuard(OpenCorvusTurnGuard):
    """A task may last for hours, so only the calls that this client has approved keep projects from opening."""

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._withdrawn: set[str] = set()
        with self._shared.lock:
            self._shared.turns.add(self)

    def note_request(self, request: ServerRequest, directory: str | None) -> None:
        """Record an approval or a question. Its agent's folder is open, and the answer must not wait to open it."""
        self._shared.note_open(self.directory)
        self._shared.note_open(directory or "")
        self._withdrawn.discard(request.id)
        if request.tool and request.call:
            self._note_approval(request.id, request.call)

    def note_gap(self) -> None:
        """Forget the running calls, because the events about their ends may have been missed."""
        with self._shared.lock:
            self.executing.clear()
        self._shared.waiters.notify()

    def withdraw(self) -> None:
        """Prevent the approvals that are still waiting here from being sent."""
        with self._shared.lock:
            self._withdrawn |= self._requests.keys()
        self._shared.waiters.notify()

    def _is_refused(self, request_id: str) -> bool:
        return self._refuses or request_id in self._withdrawn
