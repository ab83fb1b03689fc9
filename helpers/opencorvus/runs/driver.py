"""One run from its call to its outcome. It works in the background, whether or not anybody reads it."""

from __future__ import annotations

import time
from contextlib import AsyncExitStack, suppress
from typing import TYPE_CHECKING, Any

from ..errors import (
    APIStatusError,
    LimitExceededError,
    NetworkError,
    OutputValidationError,
    TurnCancelledError,
    TurnError,
    TurnFailedError,
    TurnInProgressError,
    TurnTimeoutError,
    UnsupportedError,
)
from . import verdict
from .budget import admit, charge_step, unpriced_work
from .desk import Desk
from .events import ModelFallback, ModelRetry, RunEvent, ToolFinished, UsageUpdate
from .follower import Follower
from .history import stored_turns
from .hub import Inbox
from .intake import Intake
from .outlet import LONGEST_WAIT, Outlet
from .plan import Plan, continuation
from .queues import Queues, busy
from .requests import Json
from .result import RunResult
from .turn import Turn

if TYPE_CHECKING:
    from .conversation import Conversation
    from .toolbox import Serving

_BUSY_POLL = 0.5
_MOST_DENIAL_RESTARTS = 5


class Driver(Outlet):
    """Waits for the thread, prompts, enforces the run's limits, and judges the end."""

    def __init__(self, thread: Conversation, plan: Plan) -> None:
        super().__init__(thread.core.io, plan.deadline)
        self.thread_id = thread.id
        self.waits_for_another_client = False
        self._thread = thread
        self._core, self._dialect = core, dialect = thread.core, thread.dialect
        self._plan = plan
        self._parts = plan.parts(dialect)
        self._queues = Queues.of(core)
        self._turn = Turn(dialect, thread.id, self._on_event)
        self._desk = Desk(
            core,
            dialect,
            on_approval=plan.on_approval,
            on_question=plan.on_question,
            warn=self.warn,
            on_error=lambda error: self.stop(TurnFailedError(f"the server is left without an answer: {error}")),
        )
        self._intake = Intake(core, dialect, self._turn, self._desk, self.emit)
        self._follower = Follower(core, dialect, self._turn, Inbox(self.wake), self._intake)
        self._outage: TurnError | None = None
        self._restarts = 0
        self._output_attempts = 0
        self._serving: Serving | None = None
        self._priced: frozenset[str] | None = None
        self._queues.join(thread.id, self, wait=plan.waits_its_turn)
        try:
            core.io.spawn(work := self._drive(), "opencorvus-run")
        except RuntimeError:  # there is no event loop, or no thread to be had
            work.close()
            self._queues.leave(thread.id, self)
            raise

    def stop(self, reason: TurnError) -> None:
        self._desk.close()
        if self._serving:
            self._serving.refuse()
        super().stop(reason)

    def so_far(self, output: Any = None) -> RunResult[Any]:
        return self._turn.result(self._desk.denied, output)

    def timed_out(self) -> TurnError:
        return TurnTimeoutError(f"the run did not end within its timeout of {self._plan.timeout:g} s")

    async def _drive(self) -> None:
        outcome: RunResult[Any] | Exception = TurnCancelledError("the run's event loop was closed")
        try:
            async with AsyncExitStack() as cleanup:
                cleanup.enter_context(self._thread.errors())
                outcome = await self._work(cleanup)
        except Exception as error:
            outcome = error
        finally:
            self._desk.cancel()
            self._queues.leave(self._thread.id, self)
            self.finish(outcome)

    async def _work(self, cleanup: AsyncExitStack) -> RunResult[Any]:
        plan, thread, dialect = self._plan, self._thread, self._dialect
        await thread.check_policy(plan.on_approval, self.warn)
        await plan.check_model(self._core)
        while self._queues.runs(thread.id)[0] is not self:
            self.mark_started()
            await self._pause(None)
        self._follower.listen()
        cleanup.callback(self._follower.leave)

        attached = await self._last_prompt() if plan.prompt is None else None
        await self._wait_for_thread(until_free=attached is None)
        await self._admit()
        keys = {} if attached else await thread.prepare(self.warn)
        extra = [plan.output.tool()] if plan.output and not dialect.output_tool else []
        self._serving = serving = await thread.toolbox.serve(extra, agent=keys.get("agent"))
        cleanup.push_async_callback(serving.close)
        self._intake.is_granted = serving.owns

        parts: list[Json] | None = self._parts
        while parts is not None:
            self._raise_if_stopped()
            if attached:
                self._follower.adopt(attached)
            else:
                self._follower.send(plan.body(dialect, parts, keys, serving))
            self.mark_started()
            try:
                await self._follow()
            except TurnInProgressError:  # another client got in first, and the server kept nothing of this prompt
                if not plan.waits_its_turn:
                    raise
                self._turn.prompts.pop()
                await self._wait_for_thread(until_free=True)
                continue
            parts = None if attached else await self._continuation()
        return self._judge()

    async def _last_prompt(self) -> str:
        async for messages in stored_turns(self._core, self._thread.id):
            return str(messages[0]["info"]["id"])
        raise TurnFailedError(f"thread {self._thread.id} has no turn to attach to")

    async def _wait_for_thread(self, *, until_free: bool) -> None:
        while not self._follower.is_connected():
            await self._pause(_BUSY_POLL)
        while until_free and await self._follower.is_busy():
            if not self._plan.waits_its_turn:
                raise busy(self._thread.id)
            self.waits_for_another_client = True
            self.mark_started()
            again = time.monotonic() + _BUSY_POLL
            while (left := again - time.monotonic()) > 0:
                await self._pause(left)
        self.waits_for_another_client = False

    async def _pause(self, seconds: float | None) -> None:
        """Wait for news, for at most so long."""
        self._raise_if_stopped()
        waits = [wait for wait in (seconds, self.deadline and self.deadline - time.monotonic()) if wait is not None]
        await self.wake.wait(min([*waits, LONGEST_WAIT]))
        self.wake.clear()
        self._raise_if_stopped()

    def _raise_if_stopped(self) -> None:
        if reason := self.stop_reason():
            raise reason

    async def _admit(self) -> None:
        if self._plan.budget:
            self._priced = await admit(self._plan.budget, self._core, self._plan.model)

    def _unpriced(self) -> TurnError | None:
        """A mode, a sub-agent or the session can bring a model of its own, whose work must not count as free."""
        for step in self._turn.steps.values() if self._priced else ():
            model = f"{step.info.get('providerID')}/{step.info.get('modelID')}"
            if "modelID" in step.info and model not in (self._priced or ()):
                return unpriced_work(model)
        return None

    async def _follow(self) -> None:
        try:
            await self._follower.follow(self._must_stop, self.deadline)
        except BaseException as error:
            # Nobody follows the turn from here on, so it must not be left running.
            self._desk.close()
            await self._core.io.shield(self._follower.abandon())
            if isinstance(error, APIStatusError) and self._turn.steps:
                raise TurnFailedError(f"the turn could be followed no further: {error}") from error
            raise
        if verdict.failure(self._turn):
            with suppress(Exception):  # tidying up must not hide why the turn failed
                await self._intake.refuse_open()

    def _must_stop(self) -> bool:
        depleted = bool(self._plan.budget and self._plan.budget.depleted)
        if reason := self._unpriced() or verdict.over_limit(self._turn, self._plan.max_steps, depleted=depleted):
            self.stop(reason)
        self._outage = self._outage or verdict.runaway(self._turn)
        return bool(self.stop_reason() or self._outage)

    def _on_event(self, event: RunEvent) -> None:
        if isinstance(event, UsageUpdate) and self._plan.budget:
            part = event.raw["properties"]["part"] if "properties" in event.raw else event.raw
            charge_step(self._plan.budget, part["id"], event.step)
        elif isinstance(event, ModelRetry):
            self._outage = self._outage or verdict.hopeless(event, has_fallback=bool(self._plan.fallback_models))
        elif isinstance(event, ToolFinished) and self._plan.output and event.call.name == self._plan.output.tool_name:
            self._output_attempts += 1
            if self._output_attempts >= verdict.MOST_OUTPUT_ATTEMPTS:  # neither server ends such a loop
                text = f"the model gave no valid {self._plan.output.name} in {self._output_attempts} attempts"
                self.stop(OutputValidationError(f"{text}: {event.call.error}" if event.call.error else text))
        self.emit(event)

    async def _continuation(self) -> list[Json] | None:
        """The message with which the run goes on after its turn has ended, if it does."""
        turn, plan, step = self._turn, self._plan, self._turn.last
        failure = verdict.failure(turn)
        if failure is None or step is None or self.stop_reason() or turn.overtaken:
            return None
        if plan.fallback_models and (self._outage or verdict.is_outage(step.error)):
            plan.model = plan.fallback_models.pop(0)
            self.emit(ModelFallback(plan.model, str(self._outage or failure), step.info))
            why, self._outage = "The model that was answering became unavailable.", None
            await self._check_fallback()
        elif verdict.stopped_at_tools(turn) and any(
            self._is_from(step.info["id"], d.request.raw) for d in self._desk.denied
        ):
            # Unless its config has `experimental.continue_loop_on_deny`, a server ends the turn at a denial.
            self._restarts += 1
            if self._restarts > _MOST_DENIAL_RESTARTS:
                return None
            why = "A request of yours was denied."
        else:
            return None
        if plan.max_steps is not None and len(turn.steps) >= plan.max_steps:
            raise verdict.step_limit(plan.max_steps)
        await self._admit()
        return continuation(why)

    async def _check_fallback(self) -> None:
        """An answer without the variant or a file is better than none, but the caller must hear of it."""
        with suppress(NetworkError):
            try:
                await self._plan.check_model(self._core)
            except UnsupportedError as error:
                self.warn(f"The fallback model goes on regardless: {error}", UserWarning)

    def _is_from(self, step_id: str, request: Json) -> bool:
        call = self._dialect.call_behind(request)
        return call is None or call[0] == step_id

    def _judge(self) -> RunResult[Any]:
        turn, plan = self._turn, self._plan
        if unpriced := self._unpriced():
            raise unpriced
        self._must_stop()
        failure, stopped = verdict.failure(turn), self.stop_reason()
        output: Any = None
        invalid: ValueError | None = None
        if plan.output:
            try:
                output = plan.output.read(self.so_far().tool_calls)
            except ValueError as error:
                invalid = error
                if verdict.stopped_at_tools(turn) and plan.output.was_delivered(self.so_far().tool_calls):
                    failure = None  # the server knows only the schema, and ended the turn on a value that fits it
            else:
                # The value is the answer, and needs no step after it.
                if verdict.stopped_at_tools(turn) or isinstance(stopped, LimitExceededError | OutputValidationError):
                    return self.so_far(output)
        if plan.max_steps is not None and len(turn.steps) > plan.max_steps:
            raise verdict.step_limit(plan.max_steps)
        if failure:  # a stop that came too late takes nothing away from a whole answer
            raise stopped or self._outage or failure
        if invalid:
            raise OutputValidationError(str(invalid)) from invalid.__cause__
        return self.so_far(output)
