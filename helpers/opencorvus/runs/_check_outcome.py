"""Judges a turn by its stored checks. Runs and the thread's history both use this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..errors import CheckFailedError, TurnError

if TYPE_CHECKING:
    from .._backends.turn import Turn
    from .._values.checks import Check

_SHOWN_IN_ERROR = 1000  # This is how many characters of a check's output an error has.


def replies_in(turn: Turn) -> int:
    """How many replies the thread's own agent has given."""
    return sum(step.speaks for step in turn.steps.values())


def newest_check(turn: Turn) -> Check | None:
    """The check of the agent's work as it is now, if that has been checked."""
    return next((check for check in turn.checks if check.after_step == replies_in(turn)), None)


def is_out_of_attempts(turn: Turn) -> bool:
    """Whether the agent's newest work has been checked, and the check has failed as often as it may."""
    record = turn.check_record
    return bool(record and newest_check(turn) and record.failures >= record.max_attempts)


def check_failure(turn: Turn) -> TurnError | None:
    """Why a turn that needs a passed check has none, or None if it has one or needs none."""
    record, check = turn.check_record, newest_check(turn)
    if record is None or (check and check.passed):
        return None
    if check and is_out_of_attempts(turn):
        what = f"{check.command!r} exited with code {check.exit_code}" if check.command else "it gave this feedback"
        attempts = "1 attempt" if record.failures == 1 else f"{record.failures} attempts"
        return CheckFailedError(f"the check failed after {attempts}: {what}\n{check.output[-_SHOWN_IN_ERROR:]}".strip())
    return CheckFailedError(
        "the turn has no passed check: it was started with until=, and its caller left before the check had passed. "
        "While it is the thread's newest turn, you can finish it with thread.attach(until=...)"
    )
