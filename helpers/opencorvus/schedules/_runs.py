"""Reads a schedule's past runs.

The server reports success even if the model failed, so each outcome is read from the run's thread.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Literal

from .._backends.opencorvus.scheduled_turns import ScheduledTurn, ScheduledTurns
from .._values.results import Usage
from ..errors import NotFoundError

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ..types import AutomationRun

# The server locks a schedule for this long for each run, and a defect keeps it from releasing the lock early.
LOCK_SECONDS = 120

RunStatus = Literal["running", "completed", "failed", "interrupted"]


@dataclass(frozen=True)
class ScheduledRun:
    """One run of a schedule.

    Attributes:
        status: A run that waits for an approval is `running`.
        text: What the agent said in its last step. It is empty unless the run is `completed`.
        error: Why it failed or was interrupted.
        usage: The sum of its model calls, those of sub-agents included.
        thread_id: What `threads.resume` takes, on a client whose directory is `directory`. Both are None if the run
            never had a thread, or if that was deleted. `status` is then only what the server reports.
        started: In UTC, like `ended`.
    """

    id: str
    status: RunStatus
    text: str
    error: str | None
    usage: Usage
    thread_id: str | None
    directory: str | None
    started: datetime
    ended: datetime | None


def time_of(milliseconds: float | None) -> datetime | None:
    return None if milliseconds is None else datetime.fromtimestamp(milliseconds / 1000, UTC)


async def runs(runtime: Runtime, id: str, limit: int | None) -> list[ScheduledRun]:
    turns = ScheduledTurns(runtime)
    found = []
    for run in (await runtime.api.global_.automations.runs(id))[:limit]:
        turn = ScheduledTurn()
        if session := run.session:
            with suppress(NotFoundError):
                turn = await turns.read(session.id, session.directory, run.fire_id, run.completed_at)
        found.append(_to_scheduled_run(run, turn))
    return found


def _to_scheduled_run(run: AutomationRun, turn: ScheduledTurn) -> ScheduledRun:
    # Because of a defect, the server reports "succeeded" even if the model call failed.
    status: RunStatus = "failed"
    error = turn.error.message if turn.error else run.error
    if run.outcome == "running":
        status, error = "running", None
    elif turn.error and turn.error.is_abort:
        status = "interrupted"
    elif turn.finish in ("length", "content-filter"):
        error = f"the model's answer was cut off ({turn.finish})"
    elif run.outcome == "succeeded" and not turn.error:
        status = "completed"
    text = turn.text if status == "completed" else ""
    thread_id, directory = (run.session.id, run.session.directory) if run.session else (None, None)
    started = datetime.fromtimestamp(run.started_at / 1000, UTC)
    return ScheduledRun(
        run.id, status, text, error, turn.usage, thread_id, directory, started, time_of(run.completed_at)
    )


async def explain_lock(runtime: Runtime, id: str) -> str:
    """Explain why the server refuses to change a schedule, and what the user can do."""
    run = next(iter(await runtime.api.global_.automations.runs(id)), None)
    if run is None or not (ended := time_of(run.completed_at)):
        thread = f"client.threads.resume({run.session.id!r})" if run and run.session else "its thread"
        return (
            f"A run is under way. If it waits for an approval, answer that with pending() and resolve() of {thread}. "
            "The server frees the schedule within two minutes of the run's end: pass wait= to wait for that."
        )
    free = ended + timedelta(seconds=LOCK_SECONDS + 1)
    return (
        f"The server holds it after its last run, until {free:%H:%M:%S} UTC at the latest: "
        f"pass wait={LOCK_SECONDS + 10}."
    )
