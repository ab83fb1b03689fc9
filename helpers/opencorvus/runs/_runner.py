"""One run from its call to its outcome. It works in the background, whether or not anybody reads it."""

from __future__ import annotations

import time
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from .._agent.approval_queue import ApprovalQueue
from .._agent.budget import admit, charge_step, unpriced_work
from .._agent.options import check_options
from .._agent.requests import policy_in_force
from .._base import checks
from .._base.waiting import LONGEST_WAIT, alongside
from .._dialects import routes
from .._dialects.turn_guard import TurnGuard
from .._hooks.owner import Hooks
from .._transport.versions import add_to
from .._values.events import ModelFallback, ModelRetry, RunEvent, ToolFinished, UsageUpdate
from .._values.policy import IN_FORCE
from .._values.results import RunResult
from .._values.wire import Json
from ..errors import (
    APIStatusError,
    ConflictError,
    LimitExceededError,
    NetworkError,
    OutputValidationError,
    ProtocolViolationError,
    TurnCancelledError,
    TurnDetachedError,
    TurnError,
    TurnFailedError,
    TurnInProgressError,
    UnsupportedError,
)
from . import _limits
from ._admission import Admission
from ._approvals import TurnApprovals
from ._change_log import TurnRecorder
from ._compaction import contexts_of
from ._event_router import Inbox
from ._history import read_turn, stored_turns
from ._idempotency import Key
from ._options import RunOptions, WatchOptions
from ._queue import RunQueue, busy
from ._recovery import TurnTracker
from ._request import RunRequest, continuation
from ._state import NOT_SENT, RunState
from ._steering import Steering
from ._timing import Timing
from ._turn import Turn

if TYPE_CHECKING:
    from .._toolhost.thread_tools import ToolLease
    from ._session import ThreadSession
    from ._steps import Step
    from ._tracing import RunSpans

TIMING = Timing()
_MOST_DENIAL_RESTARTS = 5
_MOST_CONFLICTS = 10


def start_run(thread: ThreadSession, prompt: str, output: Any, options: Mapping[str, Any]) -> RunState:
    """Check a prompt and its options, and start its run in the background."""
    checks.instance("the prompt", prompt, str, "a string (files go in attachments=)")
    check_options(options, RunOptions)
    return Runner(thread, _request(thread, prompt, output, options), TIMING).start()


def attach_run(thread: ThreadSession, output: Any, options: Mapping[str, Any]) -> RunState:
    """Follow the thread's newest turn. With nothing to change, a run of this client is given as it is."""
    check_options(options, WatchOptions)
    running = RunQueue.of(thread.core).runs(thread.id)
    if running and output is None and not options:
        return running[0]
    return Runner(thread, _request(thread, None, output, options), TIMING).start()


def _request(thread: ThreadSession, prompt: str | None, output: Any, options: Mapping[str, Any]) -> RunRequest:
    given = {name: value for name, value in options.items() if value is not None}
    return RunRequest(prompt, output, thread.defaults() | given)


class Runner:
    """Waits for the thread, prompts, enforces the run's limits, and judges the end."""

    def __init__(self, thread: ThreadSession, request: RunRequest, timing: Timing) -> None:
        self._thread = thread
        self._core, self._dialect = core, dialect = thread.core, thread.dialect
        self._request = request
        self._timing = timing
        self._parts = request.parts(dialect)
        self._queue = RunQueue.of(core)
        self._state = state = RunState(
            core.io,
            thread.id,
            timeout=request.timeout,
            stop_grace=timing.stop_grace,
            so_far=self._so_far,
            check_detach=lambda: self._steering.check_detach(),
            on_steer=lambda text: self._steering.add(text),
            on_stop=self._grant_no_more,
            limits=request.limits,
        )
        self._key = state.key = Key(core, dialect, thread.session, request.key, self._parts) if request.key else None
        self._admission = Admission(core, dialect, state.wake)
        self._conflicts = 0
        self._tools_are_spoilt = False
        self._turn = Turn(dialect, thread.id, self._on_event)
        self._asking = ApprovalQueue(
            core,
            dialect,
            request.decider,
            warn=state.warn,
            on_error=lambda error: state.stop(TurnFailedError(f"the server is left without an answer: {error}")),
        )
        self._hooks = Hooks(core, request.links, warn=state.warn, on_denied=self._asking.denied.append)
        self._turn_is_open = False
        self._approvals = TurnApprovals(
            core, dialect, self._turn, self._asking, state.emit, timing, thread.session["directory"]
        )
        self._tracker = TurnTracker(core, dialect, self._turn, Inbox(state.wake), self._approvals, timing)
        self._recorder = TurnRecorder(thread, self._turn)
        self._steering = Steering(core, dialect, self._turn, state, timing.patience)
        self._keys: Json | None = None  # None while the turn is one that somebody else sent
        self._forgetful: frozenset[str] = frozenset()
        self._guard = TurnGuard()
        self._spans: RunSpans | None = None
        self._outage: TurnError | None = None
        self._restarts = 0
        self._output_attempts = 0
        self._lease: ToolLease | None = None
        self._priced: frozenset[str] | None = None

    def start(self) -> RunState:
        self._queue.join(self._state, wait=self._request.waits_its_turn or bool(self._key))
        try:
            self._core.io.spawn(work := self._drive(), "opencorvus-run")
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
                if provider := self._core.settings.options.get("tracer_provider"):
                    from ._tracing import RunSpans

                    self._spans = RunSpans(provider, self._turn, self._thread.settings.mode, self._request.prompt)
                    cleanup.enter_context(self._spans.current())
                outcome = await self._work(cleanup)
        except Exception as error:
            outcome = error
            if isinstance(error, TurnFailedError | APIStatusError | ProtocolViolationError):
                add_to(error, self._dialect.remedy(str(error)))
                await self._core.name_version(error, ask=not isinstance(error.__cause__, NetworkError))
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
        self._guard = guard = dialect.turn_guard(self._core)
        self._approvals.on_asked = guard.asked
        cleanup.callback(guard.leave)
        IN_FORCE.set(policy_in_force(self._core, request.decider.policy, thread.session["directory"]))
        await self._hooks.check(asks=self._core.approvals != "allow")
        await request.check_model(self._core)
        contexts = await contexts_of(self._core, dialect)
        self._turn.windows, self._forgetful = contexts.windows, contexts.forgetful
        await self._wait_in_queue()
        self._tracker.listen()
        cleanup.callback(self._tracker.leave)

        attached = await self._last_prompt() if request.prompt is None else None
        attached = await self._wait_for_thread(until_free=attached is None) or attached
        if attached and self._key and self._key.is_past:
            return await self._recall(attached)
        cleanup.callback(lambda: self._hooks.close(ended=not self._turn_is_open))
        self._turn_is_open = attached is not None
        self._hooks.open(thread.id, attaching=attached is not None)
        self._approvals.input_for = partial(self._hooks.input_for, on_ready=self._state.wake.set)
        if not (attached and self._key and self._key.is_at_rest):  # a result that is only read costs nothing
            await self._admit()
        keys = {} if attached else await thread.prepare(self._state.warn)
        extra = [request.output.tool()] if request.output and not dialect.output_tool else []
        self._lease = lease = await thread.toolbox.serve(
            extra, agent=keys.get("agent"), pause=None if attached else self._pause
        )
        cleanup.push_async_callback(lease.close)
        self._approvals.is_granted = lease.owns
        cleanup.push_async_callback(self._recorder.close)
        await guard.enter(asks=thread.surely_asks, begun=attached is not None)

        self._keys = None if attached else keys
        parts: list[Json] | None = self._parts
        while parts is not None:
            self._raise_if_stopped()
            self._turn_is_open = True
            if attached:
                self._tracker.adopt(attached)
            else:
                body = self._body(parts)
                if self._key and parts is self._parts:
                    body = self._key.stamp(body)
                if self._keys is not None:
                    await self._recorder.begin(body)
                self._raise_if_stopped()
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
                if attached := await self._wait_for_thread(until_free=True):
                    self._keys = None
                continue
            self._turn_is_open = False
            parts = await self._mended() or (None if attached else await self._continuation()) or await self._steered()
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
        await read_turn(self._core, self._dialect, self._turn, is_past=True)
        self._state.mark_started()
        return self._judge()

    async def _mended(self) -> list[Json] | None:
        """Undo what a restart of the server does to a thread's tools. Gives the message that repeats a failed call."""
        spoilt, self._tools_are_spoilt = self._tools_are_spoilt, False
        suspect = self._dialect.restart_spoils_tools and self._tracker.may_be_restarted
        if (spoilt or suspect) and not self._turn.overtaken:
            self._tracker.may_be_restarted = False
            with suppress(NetworkError, APIStatusError):  # the next run would find out, and mend it
                await routes.abort(self._core, self._thread.id)
            if spoilt and self._restarts < _MOST_DENIAL_RESTARTS and not self._state.stop_reason():
                self._restarts += 1
                await self._admit_prompt()
                return continuation("A tool call failed because the server was restarted. Tools work again.")
        return None

    async def _wait_in_queue(self) -> None:
        """Wait for the thread's earlier runs, unless the key has a turn already, and then for a slot."""
        key = self._key
        while ahead := self._queue.ahead_of(self._state):
            if key and (twins := [run.key for run in ahead if run.key and run.key.name == key.name]):
                key.check(twins[0].digest)
            elif key and await key.find():
                return
            elif not self._request.waits_its_turn:
                raise busy(self._thread.id)
            await self._queue_up(None)
        if self._request.prompt is not None:
            await self._wait_for_slot()

    async def _wait_for_slot(self) -> None:
        while not self._admission.ask():
            await self._queue_up(None)

    def _body(self, parts: list[Json]) -> Json:
        assert self._lease
        turn, lease = self._turn, self._lease
        keys = self._dialect.keys_of(turn.stored[turn.prompts[0]]) if self._keys is None else self._keys
        return self._request.body(
            self._dialect, parts + lease.notes(), keys, lease.wire_name
        ) | self._steering.identify(parts)

    async def _last_prompt(self) -> str:
        async for messages in stored_turns(self._core, self._thread.id):
            return str(messages[0]["info"]["id"])
        raise TurnFailedError(f"thread {self._thread.id} has no turn to attach to")

    async def _wait_for_thread(self, *, until_free: bool) -> str | None:
        """Wait for the event stream and the thread, and check the approval rules as they are by then.

        Returns the prompt that has the run's key, if the thread has one. There is then no need to wait.
        """
        while not self._tracker.is_connected():
            await self._pause(self._timing.poll)
        check = partial(self._thread.check_policy, self._request.decider, self._state.warn)
        if not until_free:
            await check()
            return None
        is_busy = await alongside(self._core.io, self._tracker.is_busy(), check())
        key = None if self._turn.prompts else self._key
        # The status is read first: a turn is stored before it runs, so one that made the thread busy is found.
        while not (found := await key.find(is_busy=is_busy) if key else None) and is_busy:
            if not self._request.waits_its_turn:
                raise busy(self._thread.id)
            self._state.waits_for_another_client = True
            self._admission.leave()
            again = time.monotonic() + self._timing.poll
            while (left := again - time.monotonic()) > 0:
                await self._queue_up(left)
            await self._wait_for_slot()
            is_busy = await self._tracker.is_busy()
        if self._state.waits_for_another_client:
            self._state.waits_for_another_client = False
            await check()
        return found

    async def _queue_up(self, seconds: float | None) -> None:
        """Wait behind other work. The queue is in this process, so a run cannot be left in it."""
        if self._state.detaching:
            raise TurnCancelledError(NOT_SENT)
        self._state.mark_started()
        await self._pause(seconds)

    async def _pause(self, seconds: float | None) -> None:
        """Wait until the run is woken, or the time limit passes."""
        self._raise_if_stopped()
        waits = [
            wait
            for wait in (seconds, self._state.deadline and self._state.deadline - time.monotonic())
            if wait is not None
        ]
        await self._state.wake.wait(min([*waits, LONGEST_WAIT]))
        self._state.wake.clear()
        self._raise_if_stopped()

    def _raise_if_stopped(self) -> None:
        if reason := self._state.stop_reason():
            raise reason

    async def _admit(self) -> None:
        if self._request.budget:
            self._priced = await admit(self._request.budget, self._core, self._request.model)

    def _unpriced(self) -> TurnError | None:
        """A mode, a sub-agent or the session can bring a model of its own, whose work must not count as free."""
        for step in self._turn.steps.values() if self._priced else ():
            if "modelID" in step.info and step.model not in (self._priced or ()):
                return unpriced_work(step.model)
        return None

    async def _follow(self) -> None:
        try:
            await self._tracker.follow(self._on_news, self._state.deadline)
        except BaseException as error:
            # Nobody follows the turn from here on, so it must not be left running unless the caller said so.
            self._asking.close()
            if self._state.stop_reason() or not self._state.detaching:
                await self._core.io.shield(self._tracker.abandon())
            if isinstance(error, APIStatusError) and self._turn.steps:
                raise TurnFailedError(f"the turn could be followed no further: {error}") from error
            raise
        if _limits.failure(self._turn):
            with suppress(Exception):  # tidying up must not hide why the turn failed
                await self._approvals.refuse_open()

    def _on_news(self) -> bool:
        """Act on what the turn has come to, and say whether it must be aborted."""
        stopping = self._must_stop() or self._tools_are_spoilt
        if self._turn.steps:
            self._admission.note_turn(waits=self._waits_for_user())
        can_leave = self._tracker.is_under_way and self._steering.is_handed_over
        if self._state.detaching and not self._state.stop_reason() and can_leave:
            raise TurnDetachedError("the run was detached, and its turn goes on: follow it with thread.attach()")
        return stopping

    def _waits_for_user(self) -> bool:
        """Whether the turn waits for a handler, a deferred request, a Python tool or a hook."""
        running = [call for call in self._turn.calls.values() if call.status == "running"]
        tools = self._lease.offers if self._lease else {}
        return self._approvals.is_waiting or any(self._request.links or call.name in tools for call in running)

    def _must_stop(self) -> bool:
        depleted = bool(self._request.budget and self._request.budget.depleted)
        if reason := self._unpriced() or _limits.over_limit(self._turn, self._request.max_steps, depleted=depleted):
            self._state.stop(reason)
        self._outage = self._outage or _limits.runaway(self._turn)
        if self._state.stop_reason() or self._outage or self._is_astray():
            return True
        self._steering.offer(self._body)
        return False

    def _is_astray(self) -> bool:
        """A turn that somebody else sent is theirs to stop and to prompt again."""
        turn = self._turn
        drops_summary = bool(turn.spoke and turn.spoke.model in self._forgetful)
        return self._keys is not None and _limits.is_astray(turn, drops_summary=drops_summary)

    def _on_event(self, event: RunEvent) -> None:
        if isinstance(event, ToolFinished) and self._keys is not None and self._dialect.needs_abort(event.call):
            self._tools_are_spoilt = True
        self._guard.note(event)
        if self._spans:
            self._spans.note(event)
        if self._guard.harm:
            self._state.stop(TurnFailedError(self._guard.harm))
        if isinstance(event, UsageUpdate) and self._request.budget:
            part = event.raw["properties"]["part"] if "properties" in event.raw else event.raw
            charge_step(self._request.budget, part["id"], event.step)
        elif isinstance(event, ModelRetry):
            self._outage = self._outage or _limits.hopeless(event, has_fallback=bool(self._request.fallback_models))
        elif (
            isinstance(event, ToolFinished)
            and self._request.output
            and event.call.name == self._request.output.tool_name
        ):
            self._output_attempts += 1
            if self._output_attempts >= _limits.MOST_OUTPUT_ATTEMPTS:  # neither server ends such a loop
                text = f"the model gave no valid {self._request.output.name} in {self._output_attempts} attempts"
                self._state.stop(OutputValidationError(f"{text}: {event.call.error}" if event.call.error else text))
        self._state.emit(event)

    async def _continuation(self) -> list[Json] | None:
        """The message with which the run goes on after its turn has ended, if it does."""
        turn, request, step = self._turn, self._request, self._turn.last
        failure = _limits.failure(turn)
        if turn.answer or self._state.stop_reason() or turn.overtaken:
            return None
        if self._is_astray() or _limits.only_summarised(turn):
            why = "The conversation so far has been summarised."
        elif failure is None or step is None:
            return None
        elif request.fallback_models and (self._outage or _limits.is_outage(step.error)):
            request.model = request.fallback_models.pop(0)
            self._state.emit(ModelFallback(request.model, str(self._outage or failure), step.info))
            why, self._outage = "The model that was answering became unavailable.", None
            await self._check_fallback()
        elif self._ended_at_denial(step):
            # Unless its config has `experimental.continue_loop_on_deny`, a server ends the turn at a denial.
            self._restarts += 1
            if self._restarts > _MOST_DENIAL_RESTARTS:
                return None
            why = "A request of yours was denied."
        elif (
            _limits.stopped_at_tools(turn)
            and not self._has_output()
            and self._dialect.ended_early(step.finish, turn.cause)
        ):
            why = "Your tool calls have finished."
        else:
            return None
        await self._admit_prompt()
        return continuation(why)

    async def _steered(self) -> list[Json] | None:
        """The messages from `steer` that the model has not had, if the turn ended well."""
        turn = self._turn
        ended_well = not _limits.failure(turn) or (_limits.stopped_at_tools(turn) and self._has_output())
        if not ended_well or self._steering.close_if_heard():
            return None
        self._raise_if_stopped()
        while self._steering.storing:
            await self._pause(None)
        if turn.overtaken:
            raise TurnFailedError("another prompt took over the thread before this run's message had its answer")
        await self._admit_prompt()
        self._output_attempts = 0
        return self._steering.next_parts()

    async def _admit_prompt(self) -> None:
        if (most := self._request.max_steps) is not None and len(self._turn.steps) >= most:
            raise _limits.step_limit(most)
        await self._admit()

    def _has_output(self) -> bool:
        return bool(self._request.output and self._request.output.was_delivered(self._so_far().tool_calls))

    async def _check_fallback(self) -> None:
        """An answer without the variant or a file is better than none, but the caller must hear of it."""
        with suppress(NetworkError):
            try:
                await self._request.check_model(self._core)
            except UnsupportedError as error:
                self._state.warn(f"The fallback model goes on regardless: {error}", UserWarning)

    def _ended_at_denial(self, step: Step) -> bool:
        for raw in (denial.request.raw for denial in self._asking.denied):
            if _limits.stopped_at_tools(self._turn) and self._is_from(step.info["id"], raw):
                return True
            if step.error and self._dialect.denial_failed_step(raw, step.error):
                return True
        return False

    def _is_from(self, step_id: str, request: Json) -> bool:
        call = self._dialect.call_behind(request)
        return call is None or call[0] == step_id

    def _judge(self) -> RunResult[Any]:
        turn, request = self._turn, self._request
        if self._guard.harm:
            raise TurnFailedError(self._guard.harm)
        if unpriced := self._unpriced():
            raise unpriced
        self._steering.close(None)
        self._must_stop()
        failure, stopped = _limits.failure(turn), self._state.stop_reason()
        output: Any = None
        invalid: ValueError | None = None
        if request.output:
            try:
                output = request.output.read(self._so_far().tool_calls)
            except ValueError as error:
                invalid = error
                if _limits.stopped_at_tools(turn) and self._has_output():
                    failure = None  # the server knows only the schema, and ended the turn on a value that fits it
            else:
                # A valid `output` value completes the run, so no further model call is needed.
                ended = _limits.stopped_at_tools(turn) or isinstance(
                    stopped, LimitExceededError | OutputValidationError
                )
                if ended and not self._steering.unheard:
                    return self._so_far(output)
        if request.max_steps is not None and _limits.steps_taken(turn) > request.max_steps:
            raise _limits.step_limit(request.max_steps)
        if failure:  # a stop that came too late takes nothing away from a whole answer
            raise stopped or self._outage or failure
        if invalid:
            raise OutputValidationError(str(invalid)) from invalid.__cause__
        return self._so_far(output)
