"""Measures how long a turn has waited for its model, for `stall_timeout`."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from ..errors import TurnTimeoutError

if TYPE_CHECKING:
    from .._backends.turn import Turn

STALL_TIMEOUT = 600.0


class StallClock:
    """Adds up the time since the model last sent anything, without the time in which the turn waited for other things.

    A server may repeat a call that has stalled. That does not reset the clock.
    """

    def __init__(self, turn: Turn, limit: float, delegate_tool: str) -> None:
        self._turn = turn
        self._limit = limit
        self._delegate_tool = delegate_tool
        self._progress = turn.model_outputs, turn.round
        self._silence = 0.0
        self._counts_from: float | None = None  # It is None while the clock is stopped.

    @property
    def deadline(self) -> float | None:
        """When the limit is reached if nothing happens, by `time.monotonic`."""
        return None if self._counts_from is None else self._counts_from + self._limit - self._silence

    def update(self, *, is_paused: bool) -> TurnTimeoutError | None:
        """Take the turn's state into account, and return the run's error if the limit is reached.

        Args:
            is_paused: Whether the turn waits for an answer to a request, or its events cannot be received.
        """
        turn, now = self._turn, time.monotonic()
        if self._progress != (progress := (turn.model_outputs, turn.round)):
            self._progress, self._silence = progress, 0.0
        elif self._counts_from is not None:
            self._silence += max(now - self._counts_from, 0)
        if is_paused or not self._waits_for_model():
            self._counts_from = None
            return None
        self._counts_from = now + (max(turn.retry.next_at - time.time(), 0) if turn.retry else 0)
        if self._silence < self._limit:
            return None
        return TurnTimeoutError(
            f"the run was stopped because the model sent nothing for {self._limit:g} s (stall_timeout)"
        )

    def _waits_for_model(self) -> bool:
        turn = self._turn
        if turn.idle or turn.awaits_prompt or turn.prompts[-1] not in turn.stored:
            return False
        # A call that delegates waits for its sub-agent's model. A crash leaves calls of earlier rounds without an end.
        running = (call.origin for call in turn.calls.values() if call.status == "running")
        steps = (turn.steps.get(call.step_id) for call in running if call.tool != self._delegate_tool)
        return not any(step and step.round == turn.round for step in steps)
