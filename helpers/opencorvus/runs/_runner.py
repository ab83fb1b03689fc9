"""One run from its call to its outcome. It works in the background, whether or not anybody reads it."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from .._backends.turn_guard import TurnGuard
from .._core import checks
from .._core.sources import SOURCES
from .._core.versions import add_to
from .._permissions.hooks import Hooks
from .._permissions.queue import ApprovalQueue
from .._permissions.requests import policy_in_force
from .._policy.policy import IN_FORCE
from .._values.events import RunEvent
from .._values.results import RunResult
from .._values.wire import Json
from ..errors import (
    APIStatusError,
    ConflictError,
    NetworkError,
    ProtocolViolationError,
    TurnCancelledError,
    TurnDetachedError,
    TurnFailedError,
    TurnInProgressError,
)
from . import _limits
from ._admission import Admission
from ._approvals import TurnApprovals
from ._change_log import TurnRecorder
from ._compaction import contexts_of
from ._event_router import Inbox
from ._handlers import check_options
from ._history import read_turn, stored_turns
from ._idempotency import Key
from ._line import Line
from ._next_prompt import Sequel
from ._options import RunOptions, WatchOptions
from ._queue import RunQueue
from ._referee import Referee
from ._request import RunRequest
from ._state import RunState
from ._steering import Steering
from ._timing import Timing
from ._tracker import TurnTracker
from ._turn import Turn

if TYPE_CHECKING:
    from ..tools._host.thread_tools import ToolLease
    from ._thread_state import ThreadSession
    from ._tracing import RunSpans

_MOST_CONFLICTS = 10


def start_run(thread: ThreadSession, prompt: str, output: Any, options: Mapping[str, Any]) -> RunState:
    """Check a prompt and its options, and start its run in the background."""
    checks.instance("the prompt", prompt, str, "a string (files go in attachments=)")
    check_options(options, RunOptions)
    return Runner(thread, _request(thread, prompt, output, options), SOURCES.timing).start()


def attach_run(thread: ThreadSession, output: Any, options: Mapping[str, Any]) -> RunState:
    """Follow the thread's newest turn. With nothing to change, a run of this client is given as it is."""
    check_options(options, WatchOptions)
    running = RunQueue.of(thread.runtime).runs(thread.id)
    if running and output is None and not options:
        return running[0]
    return Runner(thread, _request(thread, None, output, options), SOURCES.timing).start()


def _request(thread: ThreadSession, prompt: str | None, output: Any, options: Mapping[str, Any]) -> RunRequest:
    given = {name: value for name, value in options.items() if value is not None}
    return RunRequest(prompt, output, thread.defaults() | given)


class Runner:
    """Sets a run's parts up, sends its prompts, and follows each to its end."""

    def __init__(self, thread: ThreadSession, request: RunRequest, timing: Timing) -> None:
        self._thread = thread
        self._runtime, self._dialect = runtime, dialect = thread.runtime, thread.dialect
        self._request = request
        self._parts = request.parts(dialect)
        self._queue = RunQueue.of(runtime)
        self._state = state = RunState(
            runtime.io,
            thread.id,
            timeout=request.timeout,
            stop_grace=timing.stop_grace,
            so_far=self._so_far,
            check_detach=lambda: self._steering.check_detach(),
            on_steer=lambda text: self._steering.add(text),
            on_stop=self._grant_no_more,
            limits=request.limits,
        )
        self._key = state.key = Key(runtime, dialect, thread.session, request.key, self._parts) if request.key else None
        self._admission = Admission(runtime, dialect, state.wake)
        self._conflicts = 0
        self._turn = Turn(dialect, thread.id, self._on_event)
        self._asking = ApprovalQueue(
            runtime,
            dialect,
            request.decider,
            warn=state.warn,
            on_error=lambda error: state.stop(TurnFailedError(f"the server is left without an answer: {error}")),
        )
        self._hooks = Hooks(runtime, request.links, warn=state.warn, on_denied=self._asking.denied.append)
        self._turn_is_open = False
        self._approvals = TurnApprovals(
            runtime, dialect, self._turn, self._asking, state.emit, timing, thread.session["directory"]
        )
        self._tracker = TurnTracker(runtime, dialect, self._turn, Inbox(state.wake), self._approvals, timing)
        self._recorder = TurnRecorder(thread, self._turn)
        self._steering = Steering(runtime, dialect, self._turn, state, timing.patience)
        self._keys: Json | None = None  # None while the turn is one that somebody else sent
        self._line = Line(thread, request, state, self._turn, self._tracker, self._admission, timing)
        self._referee = Referee(
            runtime,
            request,
            state,
            self._turn,
            self._steering,
            so_far=self._so_far,
            is_own_turn=lambda: self._keys is not None,
        )
        self._sequel = Sequel(
            thread, request, state, self._turn, self._tracker, self._asking, self._steering, self._referee
        )
        self._guard = TurnGuard()
        self._spans: RunSpans | None = None
        self._lease: ToolLease | None = None

    def start(self) -> RunState:
        self._queue.join(self._state, wait=self._request.waits_its_turn or bool(self._key))
        try:
            self._runtime.io.spawn(work := self._drive(), "opencorvus-run")
        except RuntimeError:  # there is no thread to be had
            work.close()
            self._queue.leave(self._state)
            raise
        return self._state

    def _grant_no_more(self) -> None:
        self._guard.refuse()
        self._asking.close()
        if self._lease:
            self._lease.refuse()

    def _so_far(self, output: Any = None) -> RunResult[Any]:
        return self._turn.result(self._asking.denied, output)

    async def _drive(self) -> None:
        outcome: RunResult[Any] | Exception = TurnCancelledError("the run's event loop was closed")
        try:
            async with AsyncExitStack() as cleanup:
                cleanup.enter_context(self._thread.errors())
                if provider := self._runtime.options.tracer_provider:
                    from ._tracing import RunSpans

                    self._spans = RunSpans(provider, self._turn, self._thread.settings.mode, self._request.prompt)
                    cleanup.enter_context(self._spans.current())
                outcome = await self._work(cleanup)
        except Exception as error:
            outcome = error
            if isinstance(error, TurnFailedError | APIStatusError | ProtocolViolationError):
                add_to(error, self._dialect.remedy(str(error)))
                await self._runtime.connection.name_version(error, ask=not isinstance(error.__cause__, NetworkError))
        finally:
            self._asking.cancel()
            self._admission.leave()
            self._steering.close(outcome)
            self._queue.leave(self._state)
            try:
                if self._spans:
                    self._spans.finish(outcome)
            finally:
                self._state.finish(outcome)

    async def _work(self, cleanup: AsyncExitStack) -> RunResult[Any]:
        request, thread, dialect = self._request, self._thread, self._dialect
        self._guard = guard = dialect.turn_guard(self._runtime)
        self._approvals.on_asked = guard.asked
        cleanup.callback(guard.leave)
        IN_FORCE.set(policy_in_force(self._runtime, request.decider.policy, thread.session["directory"]))
        await self._hooks.check(asks=self._runtime.approvals != "allow")
        await request.check_model(self._runtime)
        contexts = await contexts_of(self._runtime, dialect)
        self._turn.windows, self._referee.forgetful = contexts.windows, contexts.forgetful
        await self._line.wait_in_queue()
        untouched = thread.is_untouched
        self._tracker.listen()
        cleanup.callback(self._tracker.leave)

        attached = await self._last_prompt() if request.prompt is None else None
        attached = await self._line.wait_for_thread(until_free=attached is None) or attached
        if attached and self._key and self._key.is_past:
            return await self._recall(attached)
        cleanup.callback(lambda: self._hooks.close(ended=not self._turn_is_open))
        self._turn_is_open = attached is not None
        self._hooks.open(thread.id, attaching=attached is not None)
        self._approvals.input_for = partial(self._hooks.input_for, on_ready=self._state.wake.set)
        if not (attached and self._key and self._key.is_at_rest):  # a result that is only read costs nothing
            await self._referee.admit()
        keys = {} if attached else await thread.prepare(self._state.warn)
        extra = [request.output.tool()] if request.output and not dialect.output_tool else []
        self._lease = lease = await thread.toolbox.serve(
            extra, agent=keys.get("agent"), pause=None if attached else self._state.pause, untouched=untouched
        )
        cleanup.push_async_callback(lease.close)
        self._approvals.is_granted = lease.owns
        cleanup.push_async_callback(self._recorder.close)
        await guard.enter(asks=thread.surely_asks, begun=attached is not None)

        self._keys = None if attached else keys
        parts: list[Json] | None = self._parts
        while parts is not None:
            self._state.raise_if_stopped()
            self._turn_is_open = True
            if attached:
                self._tracker.adopt(attached)
            else:
                body = self._body(parts)
                if self._key and parts is self._parts:
                    body = self._key.stamp(body)
                if self._keys is not None:
                    await self._recorder.begin(body)
                self._state.raise_if_stopped()
                self._tracker.send(body)
                thread.checked_prompt, thread.is_new = body["messageID"], False
            self._state.asking = self._asking
            self._state.mark_started()
            try:
                await self._follow()
            except (TurnInProgressError, ConflictError) as error:
                self._turn_is_open = False
                if not self._may_try_again(error):
                    raise
                self._turn.prompts.pop()
                if not self._turn.prompts:
                    self._state.asking = None  # it waits again, as if it had sent nothing
                if attached := await self._line.wait_for_thread(until_free=True):
                    self._keys = None
                continue
            self._turn_is_open = False
            parts = await self._sequel.next_parts(attached=bool(attached))
            attached = None
        if self._key:
            await self._key.confirm(self._turn.prompts[0])
        return self._judge()

    def _may_try_again(self, error: Exception) -> bool:
        """Another client got in first, and the server kept nothing of this prompt. Theirs may have the same key."""
        if self._key and len(self._turn.prompts) == 1 and self._conflicts < _MOST_CONFLICTS:
            self._conflicts += 1
            return True
        return self._request.waits_its_turn and isinstance(error, TurnInProgressError)

    async def _recall(self, prompt_id: str) -> RunResult[Any]:
        """The outcome of a turn that later ones have followed."""
        self._turn.expect(prompt_id)
        await read_turn(self._runtime, self._dialect, self._turn, is_past=True)
        self._state.mark_started()
        return self._judge()

    def _body(self, parts: list[Json]) -> Json:
        assert self._lease
        turn, lease = self._turn, self._lease
        keys = self._dialect.keys_of(turn.stored[turn.prompts[0]]) if self._keys is None else self._keys
        return self._request.body(
            self._dialect, parts + lease.notes(), keys, lease.wire_name
        ) | self._steering.identify(parts)

    async def _last_prompt(self) -> str:
        async for messages in stored_turns(self._runtime, self._thread.id):
            return str(messages[0]["info"]["id"])
        raise TurnFailedError(f"thread {self._thread.id} has no turn to attach to")

    async def _follow(self) -> None:
        try:
            await self._tracker.follow(self._on_news, self._state.deadline)
        except BaseException as error:
            # Nobody follows the turn from here on, so it must not be left running unless the caller said so.
            self._asking.close()
            if self._state.stop_reason() or not self._state.detaching:
                await self._runtime.io.shield(self._tracker.abandon())
            if isinstance(error, APIStatusError) and self._turn.steps:
                raise TurnFailedError(f"the turn could be followed no further: {error}") from error
            raise
        if _limits.failure(self._turn):
            with suppress(Exception):  # tidying up must not hide why the turn failed
                await self._approvals.refuse_open()

    def _on_news(self) -> bool:
        """Act on what the turn has come to, and say whether it must be aborted."""
        if not (stopping := self._referee.must_stop()):
            self._steering.offer(self._body)
        if self._turn.steps:
            self._admission.note_turn(waits=self._waits_for_user())
        can_leave = self._tracker.is_under_way and self._steering.is_handed_over
        if self._state.detaching and not self._state.stop_reason() and can_leave:
            raise TurnDetachedError("the run was detached, and its turn goes on: follow it with thread.attach()")
        return stopping or self._sequel.tools_are_spoilt

    def _waits_for_user(self) -> bool:
        """Whether the turn waits for a handler, a deferred request, a Python tool or a hook."""
        running = [call for call in self._turn.calls.values() if call.status == "running"]
        tools = self._lease.offers if self._lease else {}
        return self._approvals.is_waiting or any(self._request.links or call.name in tools for call in running)

    def _on_event(self, event: RunEvent) -> None:
        self._sequel.note(event)
        self._guard.note(event)
        if self._spans:
            self._spans.note(event)
        if self._guard.harm:
            self._state.stop(TurnFailedError(self._guard.harm))
        self._referee.note(event)
        self._state.emit(event)

    def _judge(self) -> RunResult[Any]:
        if self._guard.harm:
            raise TurnFailedError(self._guard.harm)
        return self._referee.judge()
