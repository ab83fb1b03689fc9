"""Judging a turn: when it must be stopped, and whether it ended with an answer. Nothing here does I/O."""

from __future__ import annotations

import math
import re
import time

from .._backends.passages import error_text
from .._values.events import ModelRetry
from .._values.wire import Json
from ..errors import LimitExceededError, TurnCancelledError, TurnError, TurnFailedError
from ._steps import Step
from ._turn import Turn

MOST_RETRIES = 20
LONGEST_RETRY_WAIT = 300.0
MOST_BROKEN_STEPS = 3
MOST_PAUSES = 10
MOST_OUTPUT_ATTEMPTS = 5

_BROKEN = ("unknown", "other", "error")  # the last is how Gemini reports a call that it could not form
_OUTAGE = re.compile(
    r"overloaded|unavailable|cannot connect|unable to connect|socket|ECONN|\bregion\b|\bcountry\b|location is not supp",
    re.IGNORECASE,
)


def step_limit(max_steps: int) -> TurnError:
    return LimitExceededError(f"the run was stopped at its limit of {max_steps} model calls (max_steps)")


def steps_taken(turn: Turn) -> int:
    """The steps that count against `max_steps`: not those that the server adds after the answer."""
    end = turn.answer.info["time"]["created"] if turn.answer else math.inf
    return sum(step.info["time"]["created"] <= end for step in turn.steps.values())


def over_limit(turn: Turn, max_steps: int | None, *, depleted: bool) -> TurnError | None:
    """The limit that forbids the next model call. A turn whose last step is its answer has no next call."""
    if not turn.steps or (max_steps is None and not depleted):
        return None
    if turn.answer and not depleted:  # stopping its summary half way would only leave that to the next run
        return None
    # Order by time, since a sub-agent's steps are recovered after those of its parent.
    newest = max(reversed(turn.steps.values()), key=lambda step: step.info["time"]["created"])
    wants_more = newest.ended and (newest.goes_on or not newest.speaks or turn.is_steered)
    if max_steps is not None and len(turn.steps) + wants_more > max_steps:
        return step_limit(max_steps)
    if depleted and (wants_more or not newest.ended):
        return LimitExceededError("the run was stopped because its budget is used up")
    return None


def runaway(turn: Turn) -> TurnError | None:
    """Whether the server is stuck calling a model whose replies break off or pause. Neither ends such a loop."""
    if len(turn.steps) < MOST_BROKEN_STEPS:
        return None
    ended = (step for step in reversed(turn.steps.values()) if step.ended)
    recent = [next(ended, None) for _ in range(MOST_BROKEN_STEPS)]
    if all(step and step.finish in _BROKEN and not (step.called_tools or step.error) for step in recent):
        how = "broke off" if recent[0] and recent[0].finish == "error" else "ended with no finish reason"
        return TurnFailedError(f"the model's reply {how} {MOST_BROKEN_STEPS} times in a row")
    recent += [next(ended, None) for _ in range(MOST_PAUSES - MOST_BROKEN_STEPS)]
    if all(step and step.goes_on and not step.called_tools for step in recent):
        return TurnFailedError(f"the model paused {MOST_PAUSES} times in a row, with no answer and no tool call")
    return None


def hopeless(retry: ModelRetry, *, has_fallback: bool) -> TurnError | None:
    """Whether to give up on a model that the server means to try again. With a fallback, one retry is enough."""
    wait = retry.next_at - time.time()
    most, longest = (1, 15.0) if has_fallback else (MOST_RETRIES, LONGEST_RETRY_WAIT)
    if retry.attempt > most or wait > longest:
        return TurnFailedError(f"{retry.message} (gave up before retry {retry.attempt}, due in {max(wait, 0):.0f} s)")
    return None


def is_outage(error: Json | None) -> bool:
    """Whether a step's error says that its provider is down or refuses the region, so that another may work."""
    if error is None or error.get("name") not in ("APIError", "UnknownError"):
        return False
    data = error.get("data") or {}
    status = data.get("statusCode") or 0
    if status == 401:
        return False
    said = str([value for key, value in data.items() if key != "responseHeaders"])  # headers often name a region
    return bool(data.get("isRetryable") or status in (403, 408, 429, 451) or status >= 500 or _OUTAGE.search(said))


def is_astray(turn: Turn, *, drops_summary: bool) -> bool:
    """Whether the server, after a summary, calls the model needlessly or without what it must know.

    The SDK's plugin prevents most of this. `drops_summary` says that a summary at a request's end would be left out.
    """
    step = turn.last
    if turn.answer:
        return bool(step and step is not turn.answer and (step.ends_history or not step.summary))
    return turn.uninstructed or (drops_summary and any(each.ends_history for each in turn.summaries))


def only_summarised(turn: Turn) -> bool:
    """Whether the server spent the prompt on a summary. OpenCode does that when an earlier one failed."""
    step = turn.last
    return bool(step and step.summary and step.is_answer and not (turn.spoke or turn.cause))


def final_step(turn: Turn) -> Step | None:
    """The step that decides how the turn ended. A summary of the history does so only by failing."""
    if turn.answer or turn.last is None or turn.last.speaks:
        return turn.answer or turn.last
    return turn.last if turn.last.error else turn.spoke


def stopped_at_tools(turn: Turn) -> bool:
    """Whether the server ended the turn without giving the model its tools' results."""
    step = final_step(turn)
    return bool(step and step.completed and step.called_tools and not step.error and not turn.overtaken)


def failure(turn: Turn) -> TurnError | None:
    """Why a turn that has ended has no whole answer, or None if it has one."""
    step = final_step(turn)
    if step and step.error:
        if step.error.get("name") == "MessageAbortedError":
            return TurnCancelledError("the turn was aborted on the server")
        status = (step.error.get("data") or {}).get("statusCode")
        kind = f"{step.error.get('name')}, status {status}" if status else step.error.get("name")
        return TurnFailedError(f"{error_text(step.error)} ({kind})")
    if step and step.is_answer:
        return None
    if turn.overtaken:
        return TurnFailedError("another prompt took over the thread before this one had its answer")
    if step is None:
        return TurnFailedError(turn.cause or "the server ended the turn before it called the model")
    if step.finish is None:
        return TurnFailedError(turn.cause or "the server dropped the turn half way, as it does when it is restarted")
    if step.finish == "length":
        return TurnFailedError("the answer was cut off at the model's limit of output tokens")
    if step.called_tools:
        errors = [call.error for call in turn.calls.values() if call.raw["messageID"] == step.info["id"] and call.error]
        return TurnFailedError(f"the turn ended at a tool call: {errors[-1] if errors else turn.cause or 'no reason'}")
    return TurnFailedError(f"the model's reply broke off, with the finish reason {step.finish!r}")
