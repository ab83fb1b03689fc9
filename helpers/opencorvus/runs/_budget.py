"""A limit on what runs and tasks may spend together."""

from __future__ import annotations

import threading
from decimal import Decimal
from typing import TYPE_CHECKING, Literal, NamedTuple

from .._core import checks
from .._core.forks import PerProcess
from ..errors import LimitExceededError, UnsupportedError

if TYPE_CHECKING:
    from .._runtime import Runtime
    from .._values.results import Usage

BudgetStatus = Literal["ok", "warning", "critical", "depleted"]

_LEVELS: tuple[tuple[int, BudgetStatus], ...] = ((100, "depleted"), (90, "critical"), (75, "warning"), (0, "ok"))


class Spent(NamedTuple):
    """What a budget's work has used."""

    usd: float
    tokens: int


class Remaining(NamedTuple):
    """What is left of each limit, and None where there is no limit."""

    usd: float | None
    tokens: int | None


def _check(name: str, value: float, *, whole: bool) -> None:
    checks.number(name, value, zero=True, finite=True)
    if whole and value != int(value):  # 1e6 is a fine way to write a count
        checks.number(name, value, whole=True, zero=True)


class Budget:
    """Dollars, tokens or both, for any number of runs and tasks, on any threads.

    Servers report a model call's cost when it ends, so each run or agent at work can overshoot by one step.
    The limit holds only while this process watches the work.

    Args:
        usd: The limit in dollars. It needs a model whose price the server knows.
        tokens: The limit in tokens of all kinds, cached ones included.

    Raises:
        ValueError: Neither limit is given, or one is negative.

    Example:
        ```python
        budget = Budget(usd=5)
        thread.run("Fix the failing test.", budget=budget)
        print(budget.remaining.usd)
        ```
    """

    def __init__(self, *, usd: float | None = None, tokens: int | None = None) -> None:
        if usd is None and tokens is None:
            raise ValueError("a Budget needs a limit: give usd=, tokens= or both")
        for name, limit in (("usd", usd), ("tokens", tokens)):
            if limit is not None:
                _check(name, limit, whole=name == "tokens")
        # In decimal, so that ten charges of $0.10 use up $1.
        self._usd = None if usd is None else Decimal(str(usd))
        self._tokens = None if tokens is None else int(tokens)
        self._used = (Decimal(0), 0)
        self._steps: set[str] = set()
        self._unreported: dict[str, int] = {}
        self._lock = PerProcess(threading.Lock)

    def __repr__(self) -> str:
        return f"<Budget {self.status}: {self._summary()}>"

    @property
    def usd(self) -> float | None:
        """The limit in dollars."""
        return None if self._usd is None else float(self._usd)

    @property
    def tokens(self) -> int | None:
        """The limit in tokens of all kinds, cached ones included."""
        return self._tokens

    @property
    def used(self) -> Spent:
        """The dollars and tokens charged so far."""
        usd, tokens = self._used
        return Spent(float(usd), tokens)

    @property
    def unreported_steps(self) -> int:
        """The model calls that `used` leaves out, since the server did not say what they used.

        OpenCorvus drops the usage of the call that ends a task, and of the call for the project's memory. A run causes
        that second call only on a server without the SDK's plugin. While this is above 0, `used` is only a lower bound.
        """
        return sum(self._unreported.copy().values())

    @property
    def remaining(self) -> Remaining:
        """What is left, never below 0."""
        usd, tokens = self._used
        return Remaining(
            None if self._usd is None else max(float(self._usd - usd), 0.0),
            None if self._tokens is None else max(self._tokens - tokens, 0),
        )

    @property
    def status(self) -> BudgetStatus:
        """By the limit that is nearer its end: `warning` from 75% used, `critical` from 90%, `depleted` at 100%."""
        usd, tokens = self._used
        pairs = [(used, limit) for used, limit in ((usd, self._usd), (tokens, self._tokens)) if limit is not None]
        return next(name for share, name in _LEVELS if any(used * 100 >= limit * share for used, limit in pairs))

    @property
    def depleted(self) -> bool:
        """Whether a limit is reached."""
        return self.status == "depleted"

    def charge(self, *, usd: float = 0.0, tokens: int = 0) -> None:
        """Count what was spent elsewhere. Runs and tasks charge their own steps.

        Args:
            usd: Dollars to add to `used`.
            tokens: Tokens to add to `used`.

        Raises:
            ValueError: An amount is negative.
        """
        _check("usd", usd, whole=False)
        _check("tokens", tokens, whole=True)
        with self._lock():
            self._used = (self._used[0] + Decimal(str(usd)), self._used[1] + int(tokens))

    def _summary(self) -> str:
        usd, tokens = self._used
        parts = [] if self._usd is None else [f"${usd.normalize():f} of ${self._usd.normalize():f}"]
        parts += [] if self._tokens is None else [f"{tokens:,} of {self._tokens:,} tokens"]
        missing = f"; incomplete, unreported model calls: {self.unreported_steps}" if self.unreported_steps else ""
        return " and ".join(parts) + f" used{missing}"


async def admit(budget: Budget, runtime: Runtime, model: str | None) -> frozenset[str] | None:
    """Raise unless new work may start on this model, or on the default one. Returns what `priced_models` does."""
    if budget.depleted:
        raise LimitExceededError(f"the budget is depleted ({budget._summary()}), so the work was not started")
    return await priced_models(budget, runtime, model)


async def priced_models(budget: Budget, runtime: Runtime, model: str | None) -> frozenset[str] | None:
    """The models on which a limit in dollars holds, which must include this one. None if there is no such limit."""
    if budget.usd is None:
        return None
    from ._models import AsyncModels, find

    models = await AsyncModels(runtime).list()
    if (found := await find(runtime, models, model)).price is None:
        raise UnsupportedError(_no_price(found.id))
    return frozenset(each.id for each in models if each.price)


def unpriced_work(model: str) -> LimitExceededError:
    """The error for work that began on a model with a price and came to one without, as through a sub-agent."""
    return LimitExceededError(f"the work was stopped: {_no_price(model)}")


def _no_price(model: str) -> str:
    return (
        f"a budget in dollars cannot be enforced, because the server knows no price for {model}: "
        "set the model's `cost` in the server's config, or use Budget(tokens=)"
    )


def charge_step(budget: Budget, step_id: str, usage: Usage) -> None:
    """Charge a model call once, however many handles or clients watch it."""
    with budget._lock():
        if step_id in budget._steps:
            return
        budget._steps.add(step_id)
    budget.charge(usd=usage.cost, tokens=usage.total_tokens)


def note_unreported(budget: Budget, work_id: str, count: int) -> None:
    """Say how many of a piece of work's model calls could not be charged."""
    budget._unreported[work_id] = count
