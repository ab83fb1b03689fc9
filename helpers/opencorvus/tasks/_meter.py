"""Counts each of a task's model calls once, whether it was heard of live or read from the transcript."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import LimitExceededError, OpenCorvusError, UnsupportedError
from ..runs.dialects.base import route
from ..runs.requests import Json
from ..runs.result import Usage

if TYPE_CHECKING:
    from ..runs.budget import Budget
    from ..transport.core import Core
    from ._history import Execution


class Meter:
    """The steps of one execution."""

    def __init__(self) -> None:
        self._steps: dict[str, Usage] = {}
        self._uncharged: list[str] = []
        self._unpriced = False

    @property
    def usage(self) -> Usage:
        return sum(self._steps.values(), Usage())

    def note(self, part: Json) -> None:
        if part.get("type") == "step-finish" and part["id"] not in self._steps:
            self._steps[part["id"]] = Usage.of(part)
            self._uncharged.append(part["id"])
            self._unpriced |= (part.get("billing") or {}).get("status") == "unpriced"

    async def read(self, core: Core, task_id: str, execution: Execution, following: Execution | None) -> None:
        """Take the steps that the server has stored. Events about them are not stored, and can be missed."""
        for message in await core.request("GET", route("task", task_id, "transcript")):
            began = message["info"]["time"]["created"]
            if execution.opened_at <= began and (following is None or began < following.opened_at):
                for part in message["parts"]:
                    self.note(part)

    def charge(self, budget: Budget | None) -> OpenCorvusError | None:
        """Charge what no budget has paid for yet. Returns why the work must stop, if it must."""
        if budget is None:
            return None
        while self._uncharged:
            step = self._steps[self._uncharged.pop()]
            budget.charge(usd=step.cost, tokens=step.total_tokens)
        if self._unpriced and budget.usd is not None:
            return UnsupportedError(
                "the task was cancelled because one of its agents uses a model with no price, so that a budget in "
                "dollars cannot hold: set the model's `cost` in the server's config, or use Budget(tokens=)"
            )
        return LimitExceededError("the task was cancelled because its budget is used up") if budget.depleted else None
