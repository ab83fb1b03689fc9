"""Counts each of a task's model calls once, whether it was heard of live or read from the transcript."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from .._backends.message_api import routes
from .._backends.message_api.reader import usage_of
from .._values.results import Usage
from .._values.wire import Json
from ..errors import LimitExceededError
from ..runs._budget import Budget, charge_step, unpriced_work

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ._event_log import Execution


async def messages_of(runtime: Runtime, task_id: str, execution: Execution, following: Execution | None) -> list[Json]:
    """What the agents of one execution were told, said and did."""
    end = following.opened_at if following else math.inf
    transcript = await routes.transcript(runtime, task_id)
    return [message for message in transcript if execution.opened_at <= message["info"]["time"]["created"] < end]


class Meter:
    """The steps of one execution."""

    def __init__(self) -> None:
        self._begun: set[str] = set()
        self._steps: dict[str, Usage] = {}
        self._uncharged: list[str] = []
        self._unpriced = False

    @property
    def usage(self) -> Usage:
        return sum(self._steps.values(), Usage())

    @property
    def unreported(self) -> int:
        # Defect: the server drops the usage of the call with which an orchestrator ends the task or goes idle.
        return max(len(self._begun) - len(self._steps), 0)

    def note(self, part: Json) -> None:
        if part.get("type") == "step-start":
            self._begun.add(part["id"])
        elif part.get("type") == "step-finish" and part["id"] not in self._steps:
            self._steps[part["id"]] = usage_of(part)
            self._uncharged.append(part["id"])
            self._unpriced |= (part.get("billing") or {}).get("status") == "unpriced"

    def read(self, messages: list[Json]) -> None:
        """Take the steps that the server has stored. Events about them are not stored, and can be missed."""
        for message in messages:
            for part in message["parts"]:
                self.note(part)

    def charge(self, budget: Budget | None) -> LimitExceededError | None:
        """Charge what no budget has paid for yet. Returns why the work must stop, if it must."""
        if budget is None:
            return None
        while self._uncharged:
            step_id = self._uncharged.pop()
            charge_step(budget, step_id, self._steps[step_id])
        if self._unpriced and budget.usd is not None:
            return unpriced_work("the model of one of the task's agents")
        return LimitExceededError("the task was cancelled because its budget is used up") if budget.depleted else None
