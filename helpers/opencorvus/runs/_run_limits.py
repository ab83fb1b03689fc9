"""Holds one run to its limits, and keeps track of the model that it asks for. The rules are in `_limits.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..errors import TurnError, TurnFailedError
from . import _limits
from ._budget import admit, unpriced_work
from ._limits import Continuation
from ._stall import STALL_TIMEOUT, StallClock

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.turn_guard import TurnGuard
    from .._values.results import RunResult
    from ._request import RunRequest
    from ._state import RunState


class RunLimits:
    """The steps, the budget, the time and the models that a run has left."""

    def __init__(self, backend: Backend, request: RunRequest, state: RunState, guard: TurnGuard) -> None:
        self._runtime, self._request, self._state, self._turn = backend.runtime, request, state, state.turn
        self._guard = guard
        stall_timeout = request.stall_timeout or backend.runtime.options.stall_timeout or STALL_TIMEOUT
        self._stall = StallClock(state.turn, float(stall_timeout), backend.features.delegate_tool)
        self._priced_models: frozenset[str] | None = None
        self._given_up: tuple[int, TurnError] | None = None  # the round in which the model was given up, and why

    @property
    def model(self) -> str | None:
        """The model that the run asks for now. It follows from the turn, so every caller of a key agrees on it."""
        models = [self._request.model, *self._request.fallback_models]
        return models[min(Continuation.UNAVAILABLE.count_in(self._turn), len(models) - 1)]

    @property
    def next_fallback(self) -> str | None:
        return next(iter(self._request.fallback_models[Continuation.UNAVAILABLE.count_in(self._turn) :]), None)

    @property
    def outage(self) -> TurnError | None:
        """Why the run has given up the model that was answering in this round."""
        return self._given_up[1] if self._given_up and self._given_up[0] == self._turn.round else None

    @property
    def deadline(self) -> float | None:
        """When the run's `timeout` or its `stall_timeout` is next due."""
        return min(filter(None, (self._state.deadline, self._stall.deadline)), default=None)

    @property
    def has_output(self) -> bool:
        return bool(self._request.output and self._request.output.was_delivered(self._turn.calls_since_steering()))

    @property
    def ended_well(self) -> bool:
        return not _limits.failure(self._turn) or (_limits.stopped_at_tools(self._turn) and self.has_output)

    async def check_budget(self, model: str | None = None) -> None:
        """Raise if the budget is used up, or cannot count the work of this model or of the run's current one."""
        if self._request.budget:
            self._priced_models = await admit(self._request.budget, self._runtime, model or self.model)

    async def check_next_call(self, model: str | None = None) -> None:
        """Raise if the run's limits allow no further model call."""
        if (most := self._request.max_steps) is not None and len(self._turn.steps) >= most:
            raise _limits.step_limit(most)
        await self.check_budget(model)

    def enforce(self, *, is_paused: bool) -> None:
        """Stop the run if it has reached a limit, and give its model up if that keeps failing.

        Args:
            is_paused: Whether the model's silence has another cause, such as a request that waits for an answer.
        """
        turn, request = self._turn, self._request
        depleted = bool(request.budget and request.budget.depleted)
        if reason := (
            self._stall.update(is_paused=is_paused)
            or self._fault()
            or (_limits.output_limit(turn, request.output) if request.output else None)
            or _limits.over_limit(turn, request.max_steps, depleted=depleted)
        ):
            self._state.stop(reason)
        if not self.outage:
            retries = turn.retry and _limits.retry_limit_error(turn.retry, has_fallback=bool(self.next_fallback))
            if outage := retries or _limits.runaway(turn):
                self._given_up = turn.round, outage

    def result(self) -> RunResult[Any]:
        """The result of the agent's work so far. It raises if that has failed, but it does not look at the checks."""
        state, request = self._state, self._request
        if fault := self._fault():
            raise fault
        self.enforce(is_paused=True)
        output = _limits.judge(
            self._turn,
            request.output,
            max_steps=request.max_steps,
            stopped=state.stop_reason(),
            outage=self.outage,
            unheard=state.steering.unheard,
        )
        return state.result_so_far(output)

    def _fault(self) -> TurnError | None:
        """What fails the run even if the turn has a whole answer."""
        if self._guard.failure:
            return TurnFailedError(self._guard.failure)
        # A mode, a sub-agent or the session can bring a model of its own, whose work must not count as free.
        for step in self._turn.steps.values() if self._priced_models else ():
            if step.model and step.model not in (self._priced_models or ()):
                return unpriced_work(step.model)
        return None
