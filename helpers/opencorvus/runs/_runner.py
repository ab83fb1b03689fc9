"""One run, from its call to its outcome. It works in the background, whether or not anybody reads it."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from .._backends.values import Prompt, PromptPart, PromptSettings
from .._core import checks
from .._core.sources import SOURCES
from .._core.versions import add_to
from .._permissions.hooks import Hooks
from .._permissions.requests import policy_in_force
from .._policy.policy import IN_FORCE
from .._values.approvals import Denial, Request
from .._values.attachments import TextPart
from .._values.events import ModelFallback, UsageUpdate
from .._values.results import RunResult
from ..errors import (
    APIStatusError,
    ConflictError,
    NetworkError,
    OpenCorvusError,
    ProtocolViolationError,
    TurnCancelledError,
    TurnDetachedError,
    TurnError,
    TurnFailedError,
    TurnInProgressError,
    UnsupportedError,
)
from ._budget import charge_step, note_unreported
from ._change_log import TurnRecorder
from ._checks import Checker
from ._commands import require_no_editable_install, with_project_variables
from ._guards import check_hooks, store_hidden, waived_hooks
from ._limits import MOST_RESTARTS, Continuation, failure, reason_to_continue, restarts_in
from ._options import RunOptions, WatchOptions, check_options
from ._queue import RunQueue, busy
from ._request import RunRequest, asks_for_output
from ._run_limits import RunLimits
from ._state import RunState
from ._tracker import TurnTracker
from ._waiting import RunWait

if TYPE_CHECKING:
    from .._backends.turn_guard import TurnGuard
    from ..tools._host.thread_tools import ToolLease
    from ._thread_state import ThreadState
    from ._tracing import RunSpans

_MOST_CONFLICTS = 10
# In a thread's metadata: the turn that had the output tool to its end, and gave no value. The name holds its version.
_TURN_WITHOUT_OUTPUT = "opencorvus_sdk_turn_without_output_1"


def start_run(thread: ThreadState, prompt: str, output: Any, options: Mapping[str, Any]) -> RunState:
    """Check a prompt and its options, and start its run in the background."""
    checks.instance("the prompt", prompt, str, "a string (files go in attachments=)")
    check_options("a run", options, RunOptions)
    request = RunRequest(prompt, output, thread.run_options(options))
    check_hooks(thread.id, thread.settings.guards, request.permissions, thread.waived | waived_hooks(options))
    return Runner(thread, request).start()


def attach_run(thread: ThreadState, output: Any, options: Mapping[str, Any]) -> RunState:
    """Follow the thread's newest turn. With nothing to change, a run of this client is given as it is."""
    check_options("attach", options, WatchOptions)
    running = RunQueue.of(thread.runtime).runs(thread.id)
    if running and (output is not None or options):
        raise busy(thread.id, "this client is running it, so call attach() without arguments to get that run")
    if running:
        return running[0]
    return Runner(thread, RunRequest(None, output, thread.run_options(options))).start()


class Runner:
    """The background work of one run. `_run` has its stages in order, and the methods after it are those stages.

    The runner calls its parts and acts on what they return. None of them calls back into it.
    """

    _guard: TurnGuard
    _limits: RunLimits
    _lease: ToolLease

    def __init__(self, thread: ThreadState, request: RunRequest) -> None:
        thread.backend.check_prompt(request.parts)
        self._thread, self._request = thread, request
        self._backend, self._runtime, self._timing = thread.backend, thread.runtime, SOURCES.timing
        self._queue = RunQueue.of(thread.runtime)
        self._state = state = RunState(thread.backend, thread.stored, request, self._timing)
        self._turn, self._key = state.turn, state.key
        self._tracker = TurnTracker(thread.backend, state.turn, state.requests, state.wake, self._timing)
        self._wait = RunWait(thread, request, state, self._tracker, self._timing.poll)
        self._hooks = Hooks(
            thread.runtime,
            request.permissions,
            warn=state.warn,
            on_denied=state.approvals.denied.append,
            decide_read=None if thread.runtime.accepts_no_approvals else state.approvals.decide_secret_read,
            has_budget=bool(request.budget),
        )
        self._recorder = TurnRecorder(thread, state.turn)
        self._checker = Checker(thread, request, state, self._tracker, self._recorder)
        self._spans: RunSpans | None = None
        self._settings: PromptSettings | None = None  # It is None if somebody else sent the turn's first prompt.
        self._has_prompted = False
        self._turn_is_open = False
        self._steps_before_tools: set[str] = set()  # the steps that began before this run offered its Python tools
        self._conflicts = 0

    def start(self) -> RunState:
        self._queue.join(self._state, wait=self._request.waits_its_turn or bool(self._key))
        try:
            self._runtime.io.spawn(work := self._run_and_report(), "opencorvus-run")
        except RuntimeError:  # The process cannot start another thread.
            work.close()
            self._queue.leave(self._state)
            raise
        return self._state

    async def _run_and_report(self) -> None:
        """Do the run, release all that it holds, and only then give its callers the outcome."""
        outcome: RunResult[Any] | Exception = TurnCancelledError("the run's event loop was closed")
        try:
            async with AsyncExitStack() as cleanup:
                cleanup.enter_context(self._thread.errors())
                if provider := self._runtime.options.tracer_provider:
                    from ._tracing import RunSpans

                    self._spans = RunSpans(provider, self._turn, self._thread.settings.mode, self._request.prompt)
                    cleanup.enter_context(self._spans.current())
                outcome = await self._run(cleanup)
        except Exception as error:
            outcome = error
            if self._checker.function_error is not None:  # The user's error says nothing about this thread or server.
                outcome = self._checker.function_error
            elif isinstance(error, TurnFailedError | APIStatusError | ProtocolViolationError):
                add_to(error, self._backend.remedy(str(error)))
                await self._runtime.connection.name_version(error, ask=not isinstance(error.__cause__, NetworkError))
        finally:
            self._state.approvals.cancel()
            self._wait.slot.release()
            self._state.steering.close(outcome)
            self._queue.leave(self._state)
            try:
                if self._spans:
                    self._spans.finish(outcome)
            finally:
                self._state.finish(outcome)

    async def _run(self, cleanup: AsyncExitStack) -> RunResult[Any]:
        await self._check(cleanup)

        # Wait until the thread is free, or find the turn that this run is to take over.
        await self._wait.for_earlier_runs()
        self._tracker.listen()
        cleanup.callback(self._tracker.leave)
        taken_over = await self._newest_prompt() if self._request.prompt is None else None
        taken_over = await self._wait.for_thread(until_free=taken_over is None) or taken_over
        if taken_over and self._state.key_is_past:
            return await self._recall(taken_over)

        await self._prepare(cleanup, taking_over=taken_over is not None)

        # Send the prompt, or take the turn over, and follow it until the server ends it.
        cleanup.push_async_callback(self._withdraw_unheard)
        while not taken_over and not await self._send_and_follow(await self._first_prompt()):
            taken_over = await self._wait.for_thread(until_free=True)
        if taken_over:
            self._settings = None
            await self._take_over(taken_over)

        # Prompt again for as long as work is left: after an outage, a summary, a denial, a message from `steer` or a
        # failed check.
        while prompt := await self._next_prompt():
            while not await self._send_and_follow(prompt):
                await self._wait.for_thread(until_free=True)

        if self._key:
            await self._key.confirm(self._turn.prompts[0])
        return self._outcome()

    # Checking

    async def _check(self, cleanup: AsyncExitStack) -> None:
        """Raise if the server cannot do what the run asks for."""
        request = self._request
        await self._thread.check_folder()
        self._guard = self._backend.turn_guard()
        self._limits = RunLimits(self._backend, request, self._state, self._guard)
        self._state.on_stop(self._guard.refuse)
        cleanup.callback(self._guard.leave)
        IN_FORCE.set(policy_in_force(self._runtime, request.permissions.policy, self._thread.stored.directory))
        await self._hooks.check(has_env=bool(self._thread.env))
        await self._checker.prepare()
        await request.check_model(self._backend, request.model)
        await self._backend.load_models()
        if request.model is None:
            await self._backend.check_default_model(self._thread.settings.mode)

    async def _newest_prompt(self) -> str:
        if stored := await self._backend.newest_turn(self._thread.id):
            return stored.id
        raise TurnFailedError(f"thread {self._thread.id} has no turn to attach to")

    async def _recall(self, prompt_id: str) -> RunResult[Any]:
        """The outcome of a turn that later ones have followed."""
        self._turn.expect(prompt_id)
        await self._backend.read_turn(self._turn, lambda: None, is_past=True)
        self._publish_events()
        self._state.mark_started()
        return self._outcome()

    # Preparing

    async def _prepare(self, cleanup: AsyncExitStack, *, taking_over: bool) -> None:
        """Put the run's hooks, budget, settings and Python tools in force. `cleanup` undoes each of them."""
        thread, request, state = self._thread, self._request, self._state
        env = with_project_variables(thread.runtime, thread.env)
        await self._hooks.prove(thread.id, env, replaces=bool(thread.env) or not taking_over)
        cleanup.callback(lambda: self._hooks.close(ended=not self._turn_is_open))
        self._turn_is_open = taking_over
        self._hooks.open(thread.id, attaching=taking_over)
        if not (self._hooks.has_plugin or taking_over):
            await self._hooks.guard_without_plugin(thread.id, thread.stored.directory, thread.settings.allowed_tools)
            await require_no_editable_install(thread.runtime, request.permissions)
        if not self._wait.found_at_rest:  # A result that is only read costs nothing.
            await self._limits.check_budget()
        await store_hidden(thread, request.permissions)
        if request.budget and not taking_over:
            await self._backend.prevent_title_call(thread.stored)
        if not taking_over:
            self._settings, warnings = await self._backend.prepare(thread.stored, thread.settings)
            for text in warnings:
                state.warn(text, UserWarning)
        extra = [request.output.tool()] if request.output and not self._backend.features.output_tool else []
        agent, pause = (self._settings.agent, state.pause) if self._settings else (None, None)
        warn = partial(state.warn, category=UserWarning)
        self._lease = await thread.tools.serve(extra, agent=agent, pause=pause, warn=warn)
        cleanup.push_async_callback(self._lease.close)
        state.on_stop(self._lease.refuse)
        cleanup.push_async_callback(self._recorder.close)
        self._checker.enter()
        cleanup.callback(self._checker.leave)
        await self._guard.enter(asks=thread.surely_asks, begun=taking_over)

    async def _first_prompt(self) -> Prompt:
        id = self._key.prompt_id() if self._key else self._backend.prompt_id(time.time())
        self._state.raise_if_stopped()
        parts = [*self._request.parts, *self._request.notes(), *await self._recorder.begin(id)]
        key = self._key.record if self._key else None
        prompt = self._prompt(id, parts)._replace(thread=self._thread.settings)
        return prompt._replace(key=key, may_repeat=bool(key), checks=self._checker.first_record)

    def _prompt(self, id: str, parts: Sequence[PromptPart], model: str | None = None) -> Prompt:
        output = None if self._backend.features.output_tool else self._request.output
        settings = self._request.settings(
            self._settings or self._turn.prompt_settings(),
            model or self._limits.model,
            self._lease.wire_name(output.tool_name) if output else None,
        )
        return Prompt(id, [*parts, *self._lease.notes()], settings)

    # Sending and following

    async def _send_and_follow(self, prompt: Prompt) -> bool:
        """False means that another client got in first, and that the server kept nothing of this prompt."""
        turn, state, is_first = self._turn, self._state, not self._turn.prompts
        budget = self._request.budget
        unreported = await self._backend.unreported_calls(prompt) if budget and not self._hooks.has_plugin else 0
        state.raise_if_stopped()
        if budget and unreported:
            note_unreported(budget, prompt.id, unreported)
        self._has_prompted = self._turn_is_open = True
        self._tracker.send(prompt)
        self._thread.note_prompt(prompt.id)
        try:
            await self._follow()
        except (TurnInProgressError, ConflictError) as error:
            self._turn_is_open = False
            if prompt.may_repeat and prompt.id in turn.continuations:  # Another caller sent the same message.
                await self._take_over(None)
                return True
            if self._key and is_first and self._conflicts < _MOST_CONFLICTS:  # Their prompt may have the same key.
                self._conflicts += 1
            elif not (self._request.waits_its_turn and isinstance(error, TurnInProgressError)):
                raise
            turn.prompts.pop()
            state.has_turn = not is_first
            return False
        return True

    async def _take_over(self, prompt_id: str | None) -> None:
        """Follow a turn that somebody else has prompted. With no id, it is the turn that the run already has."""
        self._state.raise_if_stopped()
        self._turn_is_open = True
        self._tracker.adopt(prompt_id)
        await self._follow()

    async def _follow(self) -> None:
        """Return when the turn has ended on the server. Meanwhile, pass on its events and answer its requests."""
        turn, state, tracker = self._turn, self._state, self._tracker
        state.has_turn, first_round = True, turn.round
        state.mark_started()
        try:
            while await tracker.advance(stopping=self._take_news(), deadline=self._limits.deadline):
                self._steps_before_tools = self._steps_before_tools or self._steps_found()
            self._take_news(has_ended=True)
        except BaseException as error:
            if not isinstance(error, TurnInProgressError | ConflictError):  # A refused prompt may be sent again.
                state.approvals.close()
            self._publish_events()
            # Nobody follows the turn from here on, so it must not be left running unless the caller said so.
            if state.stop_reason() or not state.detaching:
                await self._runtime.io.shield(tracker.abandon())
            if isinstance(error, APIStatusError) and turn.steps and not isinstance(error, ConflictError):
                raise TurnFailedError(f"the turn could be followed no further: {error}") from error
            raise
        finally:
            tracker.cancel_request()
        self._steps_before_tools = self._steps_before_tools or self._steps_found()
        is_shared = self._key or self._checker.is_needed
        if is_shared and (await self._is_continued_elsewhere(first_round) or await self._is_steered_elsewhere()):
            return await self._take_over(None)
        self._turn_is_open = False
        if failure(turn):
            with suppress(Exception):  # Tidying up must not hide why the turn failed.
                await state.requests.refuse_open()

    def _steps_found(self) -> set[str]:
        """The steps that a turn which was taken over had when it was first read."""
        return set() if self._has_prompted else set(self._turn.steps)

    async def _is_continued_elsewhere(self, first_round: int) -> bool:
        """Whether another caller of the key has prompted the turn again, and its answer is still to come."""
        turn, step = self._turn, self._turn.last
        if self._state.stop_reason():
            return False
        if step and step.error and step.error.is_abort and self._limits.next_fallback and not self._limits.outage:
            # The other caller may have aborted the turn in order to go on with the fallback model.
            give_up, round = time.monotonic() + self._timing.late_events, turn.round
            while turn.round == round and (left := give_up - time.monotonic()) > 0:
                await self._state.pause(left)
                self._tracker.read_events()
        step = turn.last
        return turn.round != first_round and not (step and step.completed and not step.goes_on)

    async def _is_steered_elsewhere(self) -> bool:
        """Whether the model has begun to answer a steering message that another caller sent as the turn ended."""
        turn, state, step = self._turn, self._state, self._turn.last
        # A steering message looks like somebody else's prompt until its text has arrived.
        if state.stop_reason() or state.steering.unheard or not (turn.overtaken or self._limits.ended_well):
            return False
        # The wait has a limit, because the other caller may have been killed.
        give_up = time.monotonic() + (self._timing.late_events if self._wait.found_at_rest else self._timing.backlog)
        self._tracker.read_events()
        while (len(turn.steering) < turn.announced or turn.is_steered) and (left := give_up - time.monotonic()) > 0:
            await state.pause(left)
            self._tracker.read_events()
        return turn.last is not step

    def _take_news(self, *, has_ended: bool = False) -> bool:
        """Act on what the server has said since the last call. Returns whether the turn must be aborted."""
        turn, state = self._turn, self._state
        if not has_ended:
            self._tracker.read_events()
        self._publish_events()
        self._limits.enforce(is_paused=has_ended or state.requests.is_waiting or not self._tracker.receives_events)
        must_be_prompted_again = self._may_continue and (turn.lost_context or turn.needs_abort)
        stopping = bool(state.stop_reason() or self._limits.outage or must_be_prompted_again)
        for item in state.requests.take_ready(
            partial(self._hooks.input_for, on_ready=state.wake.set), self._lease.owns
        ):
            if raw := getattr(item.request if isinstance(item, Denial) else item, "raw", None):
                self._guard.asked(raw)
            if isinstance(item, Request):
                state.emit(item)
            state.approvals.put(item)
        if has_ended:
            return stopping
        if not stopping and (message := state.steering.take_for_running_turn()):
            state.steering.store(self._prompt(*message)._replace(may_repeat=True), self._timing.patience, state.wake)
        if self._key and not stopping:
            state.steering.announce(self._timing.patience, state.wake)
            state.notify()
        if turn.steps:
            self._wait.slot.note_turn(waits_for_user=self._waits_for_user())
        can_leave = self._tracker.is_under_way and state.steering.is_handed_over
        if state.detaching and not state.stop_reason() and can_leave:
            raise TurnDetachedError("the run was detached, and its turn goes on: follow it with thread.attach()")
        return stopping

    def _publish_events(self) -> None:
        for event in self._checker.with_checks(self._turn.take_events()):
            self._guard.note(event)
            if self._spans:
                self._spans.note(event)
            if isinstance(event, UsageUpdate) and self._request.budget:
                charge_step(self._request.budget, event.origin.id, event.step)
            self._state.emit(event)

    @property
    def _may_continue(self) -> bool:
        """Whether the turn is this run's to prompt again. A run that only watches leaves that to the sender."""
        return self._has_prompted or self._key is not None or self._request.until is not None

    def _waits_for_user(self) -> bool:
        """Whether the turn waits for a handler, a deferred request, a Python tool or a hook."""
        running = (call for call in self._turn.calls.values() if call.status == "running")
        is_in_user_code = any(
            self._request.permissions.plugin_option or call.name in self._lease.offers for call in running
        )
        return self._state.requests.is_waiting or is_in_user_code

    # Going on

    async def _next_prompt(self) -> Prompt | None:
        """The prompt with which the run goes on after the server has ended its turn, or None if the run is over."""
        turn = self._turn
        reason = await self._repair_tools() or self._reason_to_continue() or await self._reason_to_ask_for_output()
        if reason is None:
            return await self._check_work()
        model = self._limits.next_fallback if reason is Continuation.UNAVAILABLE else None
        if model and turn.last:
            self._state.emit(ModelFallback(model, str(self._limits.outage or failure(turn)), turn.last.raw))
            await self._check_fallback(model)
        await self._limits.check_next_call(model)
        if self._key and (own := [step for step in turn.steps.values() if step.session_id == turn.session_id]):
            id = self._key.continuation_id(own[-1].id, max(own[-1].created, *turn.stored.values()))
        else:
            id = self._backend.prompt_id(time.time())
        return self._continuation(id, reason.part(), model)._replace(may_repeat=bool(self._key))

    def _continuation(self, id: str, part: TextPart, model: str | None = None) -> Prompt:
        self._turn.continuations[id] = part.text
        return self._prompt(id, [part], model)

    async def _check_work(self) -> Prompt | None:
        """Run the check of `until=` if the agent has stopped with an answer, and return the next prompt, if any."""
        turn, state, checker = self._turn, self._state, self._checker
        if checker.is_needed and not (state.steering.unheard or turn.overtaken or state.stop_reason()):
            try:
                result = self._limits.result()
            except TurnError:  # The run fails for this reason, so there is no work to check.
                return None
            round = turn.round
            self._wait.slot.note_turn(waits_for_user=True)
            await checker.check(result)
            self._tracker.read_events()
            self._publish_events()
            if checker.take_missed_attempt() or turn.round != round:  # Another caller has begun the next attempt.
                await self._take_over(None)
                return await self._next_prompt()
            if feedback := checker.feedback():
                if turn.overtaken:
                    raise TurnFailedError("another prompt took over the thread while this run's check was running")
                await self._limits.check_next_call()
                return self._continuation(checker.feedback_id(), feedback)._replace(may_repeat=True)
        return await self._steering_prompt()

    async def _repair_tools(self) -> Continuation | None:
        """Undo what a restart of the server does to a thread's tools, and say whether a failed call is to be redone."""
        turn = self._turn
        is_broken = self._may_continue and turn.needs_abort
        is_suspect = self._backend.features.restart_breaks_tools and self._tracker.take_possible_restart()
        if not (is_broken or is_suspect) or turn.overtaken:
            return None
        with suppress(NetworkError, APIStatusError):  # The next run would find the tools broken, and repair them.
            await self._backend.interrupt(turn.session_id)
        may_repeat = is_broken and restarts_in(turn) < MOST_RESTARTS and not self._state.stop_reason()
        return Continuation.RESTARTED if may_repeat else None

    def _reason_to_continue(self) -> Continuation | None:
        turn, state = self._turn, self._state
        if not self._may_continue or state.stop_reason():
            return None
        return reason_to_continue(
            turn,
            has_fallback=bool(self._limits.next_fallback),
            gave_up_model=bool(self._limits.outage),
            was_denied=bool(turn.last and state.requests.was_denied_in(turn.last.id, state.approvals.denied)),
            has_output=self._limits.has_output,
        )

    async def _reason_to_ask_for_output(self) -> Continuation | None:
        """Ask once more for the `output` value if the model answered while no client offered the tool for it."""
        turn, reason = self._turn, Continuation.OUTPUT_TOOL_IS_BACK
        if not self._request.output or self._backend.features.output_tool or self._limits.has_output:
            return None
        if failure(turn) or self._state.steering.unheard or self._state.stop_reason() or not turn.spoke:
            return None
        if turn.spoke.id not in self._steps_before_tools:
            with suppress(OpenCorvusError):  # This tells later callers that the model had its chance.
                await self._backend.update_metadata(turn.session_id, {_TURN_WITHOUT_OUTPUT: turn.prompts[0]})
            return None
        if turn.overtaken or reason.count_in(turn) or not asks_for_output(turn.prompt_settings()):
            return None
        metadata = (await self._backend.read_thread(turn.session_id)).metadata
        return None if metadata.get(_TURN_WITHOUT_OUTPUT) == turn.prompts[0] else reason

    async def _steering_prompt(self) -> Prompt | None:
        """The messages from `steer` that the model has not had, if the turn ended well."""
        turn, state = self._turn, self._state
        if not self._limits.ended_well or state.steering.close_if_heard():
            return None
        state.raise_if_stopped()
        while state.steering.is_storing:
            await state.pause(None)
        if turn.overtaken:
            raise TurnFailedError("another prompt took over the thread before this run's message had its answer")
        await self._limits.check_next_call()
        return self._prompt(*state.steering.take_for_next_prompt())._replace(may_repeat=True)

    async def _check_fallback(self, model: str) -> None:
        """An answer without the variant or a file is better than none, but the caller must hear of it."""
        with suppress(NetworkError):
            try:
                await self._request.check_model(self._backend, model)
            except UnsupportedError as error:
                self._state.warn(f"The fallback model goes on regardless: {error}", UserWarning)

    # Finishing

    async def _withdraw_unheard(self) -> None:
        """Take back the messages that the server has only queued, unless the turn goes on without this run."""
        if not self._turn_is_open:
            with suppress(OpenCorvusError):  # The next run would remove them.
                await self._backend.withdraw_unheard(self._turn)

    def _outcome(self) -> RunResult[Any]:
        self._state.steering.close()
        result = self._limits.result()
        self._checker.require_passed()
        return result
