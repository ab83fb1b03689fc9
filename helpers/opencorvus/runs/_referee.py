"""Holding one run to its limits, and giving its outcome. The rules are in `_limits`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from .._values.events import ModelRetry, RunEvent, ToolFinished, UsageUpdate
from .._values.results import RunResult
from ..errors import LimitExceededError, OutputValidationError, TurnError
from . import _limits
from ._budget import admit, charge_step, unpriced_work

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ._request import RunRequest
    from ._state import RunState
    from ._steering import Steering
    from ._turn import Turn


class Referee:
    """Says whether a run may prompt, whether its turn must be aborted, and how it ended.

    Attributes:
        is_own_turn: Whether this run sent the turn that it follows.
        forgetful: The models that would not be given a summary at a request's end.
        outage: Why the model that is answering has been given up.
        output_attempts: How often the model has called the `output` tool.
    """

    def __init__(
        self,
        runtime: Runtime,
        request: RunRequest,
        state: RunState,
        turn: Turn,
        steering: Steering,
        *,
        so_far: Callable[..., RunResult[Any]],
        is_own_turn: Callable[[], bool],
    ) -> None:
        self._runtime, self._request, self._state, self._turn = runtime, request, state, turn
        self._steering, self._so_far = steering, so_far
        self._priced: frozenset[str] | None = None
        self.is_own_turn = is_own_turn
        self.forgetful: frozenset[str] = frozenset()
        self.outage: TurnError | None = None
        self.output_attempts = 0

    async def admit(self) -> None:
        if self._request.budget:
            self._priced = await admit(self._request.budget, self._runtime, self._request.model)

    async def admit_prompt(self) -> None:
        if (most := self._request.max_steps) is not None and len(self._turn.steps) >= most:
            raise _limits.step_limit(most)
        await self.admit()

    def note(self, event: RunEvent) -> None:
        if isinstance(event, UsageUpdate) and self._request.budget:
            part = event.raw["properties"]["part"] if "properties" in event.raw else event.raw
            charge_step(self._request.budget, part["id"], event.step)
        elif isinstance(event, ModelRetry):
            self.outage = self.outage or _limits.hopeless(event, has_fallback=bool(self._request.fallback_models))
        elif (
            isinstance(event, ToolFinished)
            and self._request.output
            and event.call.name == self._request.output.tool_name
        ):
            self.output_attempts += 1
            if self.output_attempts >= _limits.MOST_OUTPUT_ATTEMPTS:  # neither server ends such a loop
                text = f"the model gave no valid {self._request.output.name} in {self.output_attempts} attempts"
                self._state.stop(OutputValidationError(f"{text}: {event.call.error}" if event.call.error else text))

    def must_stop(self) -> bool:
        depleted = bool(self._request.budget and self._request.budget.depleted)
        if reason := self._unpriced() or _limits.over_limit(self._turn, self._request.max_steps, depleted=depleted):
            self._state.stop(reason)
        self.outage = self.outage or _limits.runaway(self._turn)
        return bool(self._state.stop_reason() or self.outage or self.is_astray())

    def is_astray(self) -> bool:
        """A turn that somebody else sent is theirs to stop and to prompt again."""
        turn = self._turn
        drops_summary = bool(turn.spoke and turn.spoke.model in self.forgetful)
        return self.is_own_turn() and _limits.is_astray(turn, drops_summary=drops_summary)

    def has_output(self) -> bool:
        return bool(self._request.output and self._request.output.was_delivered(self._so_far().tool_calls))

    def judge(self) -> RunResult[Any]:
        turn, request = self._turn, self._request
        if unpriced := self._unpriced():
            raise unpriced
        self._steering.close(None)
        self.must_stop()
        failure, stopped = _limits.failure(turn), self._state.stop_reason()
        output: Any = None
        invalid: ValueError | None = None
        if request.output:
            try:
                output = request.output.read(self._so_far().tool_calls)
            except ValueError as error:
                invalid = error
                if _limits.stopped_at_tools(turn) and self.has_output():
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
            raise stopped or self.outage or failure
        if invalid:
            raise OutputValidationError(str(invalid)) from invalid.__cause__
        return self._so_far(output)

    def _unpriced(self) -> TurnError | None:
        """A mode, a sub-agent or the session can bring a model of its own, whose work must not count as free."""
        for step in self._turn.steps.values() if self._priced else ():
            if "modelID" in step.info and step.model not in (self._priced or ()):
                return unpriced_work(step.model)
        return None
