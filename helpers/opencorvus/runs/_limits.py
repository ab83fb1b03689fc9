"""Judges a turn: when it must be stopped, whether it goes on, and how it ended. Nothing here does I/O."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any

from .._backends.turn import PAUSED
from .._values.attachments import TextPart
from ..errors import LimitExceededError, OutputValidationError, TurnCancelledError, TurnError, TurnFailedError

if TYPE_CHECKING:
    from .._backends.turn import Step, Turn
    from .._values.events import ModelRetry
    from ._output import OutputType

MOST_RETRIES = 20
LONGEST_RETRY_WAIT = 300.0
MOST_BROKEN_STEPS = 3
MOST_PAUSES = 10
MOST_OUTPUT_ATTEMPTS = 5
MOST_RESTARTS = 5

_BROKEN = ("unknown", "other", "error")  # The last is how Gemini reports a call that it could not form.


# When a turn must be stopped


def step_limit(max_steps: int) -> TurnError:
    return LimitExceededError(f"the run was stopped at its limit of {max_steps} model calls (max_steps)")


def _budget_limit() -> TurnError:
    return LimitExceededError("the run was stopped because its budget is used up")


def steps_taken(turn: Turn) -> int:
    """The steps that count against `max_steps`. Those that the server adds after the answer do not."""
    end = turn.answer.created if turn.answer else math.inf
    return sum(step.created <= end for step in turn.steps.values())


def over_limit(turn: Turn, max_steps: int | None, *, depleted: bool) -> TurnError | None:
    """The limit that forbids the next model call. A turn whose last step is its answer has no next call."""
    if depleted and turn.awaits_first_step:
        return _budget_limit()
    if not turn.steps or (max_steps is None and not depleted):
        return None
    if turn.answer and not depleted:  # Stopping its summary half way would only leave that work to the next run.
        return None
    # The steps are ordered by time, since a sub-agent's steps are recovered after those of its parent.
    newest = max(reversed(turn.steps.values()), key=lambda step: step.created)
    wants_more = newest.ended and (newest.goes_on or not newest.speaks or turn.is_steered)
    if max_steps is not None and len(turn.steps) + wants_more > max_steps:
        return step_limit(max_steps)
    if depleted and (wants_more or not newest.ended):
        return _budget_limit()
    return None


def output_limit(turn: Turn, output: OutputType) -> TurnError | None:
    """The error for a model that keeps calling the output tool. No server ends such a loop."""
    attempts = [call for call in turn.calls_since_steering() if call.name == output.tool_name]
    if len(attempts) < MOST_OUTPUT_ATTEMPTS or (last := attempts[MOST_OUTPUT_ATTEMPTS - 1]).status == "running":
        return None
    text = f"the model gave no valid {output.name} in {MOST_OUTPUT_ATTEMPTS} attempts"
    return OutputValidationError(f"{text}: {last.error}" if last.error else text)


def runaway(turn: Turn) -> TurnError | None:
    """The error for a model whose replies keep breaking off or pausing. No server ends such a loop."""
    if len(turn.steps) < MOST_BROKEN_STEPS:
        return None
    ended = (step for step in reversed(turn.steps.values()) if step.ended and step.round == turn.round)
    recent = [next(ended, None) for _ in range(MOST_BROKEN_STEPS)]
    if all(step and _is_broken(step) for step in recent):
        broke_off = recent[0] and recent[0].finish == "error" and not recent[0].error
        how = "broke off" if broke_off else "ended with no finish reason"
        return TurnFailedError(f"the model's reply {how} {MOST_BROKEN_STEPS} times in a row")
    recent += [next(ended, None) for _ in range(MOST_PAUSES - MOST_BROKEN_STEPS)]
    if all(step and step.goes_on and not step.calls for step in recent):
        return TurnFailedError(f"the model paused {MOST_PAUSES} times in a row, with no answer and no tool call")
    return None


def _is_broken(step: Step) -> bool:
    return not step.calls and (step.error.is_broken_reply if step.error else step.finish in _BROKEN)


def retry_limit_error(retry: ModelRetry, *, has_fallback: bool) -> TurnError | None:
    """The error for a model that the server should not try again. With a fallback model, one retry is enough."""
    wait = retry.next_at - time.time()
    most, longest = (1, 15.0) if has_fallback else (MOST_RETRIES, LONGEST_RETRY_WAIT)
    if retry.attempt > most or wait > longest:
        return TurnFailedError(f"{retry.message} (gave up before retry {retry.attempt}, due in {max(wait, 0):.0f} s)")
    return None


# Whether a turn goes on after the server has ended it


class Continuation(Enum):
    """Why the SDK prompts a turn again. The value is what the model is told.

    The stored messages have these texts, so every caller of a key can count how often each reason has been used.
    """

    RESTARTED = "A tool call failed because the server was restarted. Tools work again."
    SUMMARISED = "The conversation so far has been summarised."
    UNAVAILABLE = "The model that was answering became unavailable."
    DENIED = "A request of yours was denied."
    PAUSED = "Your reply was paused."
    TOOLS_FINISHED = "Your tool calls have finished."
    OUTPUT_TOOL_IS_BACK = "The tool for your final answer was unavailable. It works now, so hand in your answer."

    def part(self) -> TextPart:
        """The message. The prompt and the finished calls are in the history."""
        rest = "Continue with the last request from where you stopped. Do not repeat tool calls that have finished."
        return TextPart(f"{self.value} {rest}", "continuation")

    def count_in(self, turn: Turn) -> int:
        return sum(text.startswith(self.value) for text in turn.continuations.values())


def restarts_in(turn: Turn) -> int:
    return Continuation.RESTARTED.count_in(turn) + Continuation.DENIED.count_in(turn)


def reason_to_continue(
    turn: Turn, *, has_fallback: bool, gave_up_model: bool, was_denied: bool, has_output: bool
) -> Continuation | None:
    """Why a turn that the server has ended has work left, if it has.

    Args:
        gave_up_model: Whether the run aborted the turn because its model kept failing.
        was_denied: Whether a request of the last step was denied.
    """
    step = turn.last
    if turn.answer or turn.overtaken:
        return None
    if turn.lost_context or _only_summarised(turn):
        return Continuation.SUMMARISED
    if step is None or failure(turn) is None:
        return None
    if has_fallback and (gave_up_model or (step.error and step.error.is_outage)):
        return Continuation.UNAVAILABLE
    # Unless its config has `experimental.continue_loop_on_deny`, a server ends the turn at a denial.
    if (was_denied and stopped_at_tools(turn)) or (step.error and step.error.is_denial):
        return Continuation.DENIED if restarts_in(turn) < MOST_RESTARTS else None
    if step.finish == PAUSED and not step.error:
        return Continuation.PAUSED if Continuation.PAUSED.count_in(turn) + 1 < MOST_PAUSES else None
    if stopped_at_tools(turn) and not has_output and turn.ended_early:
        return Continuation.TOOLS_FINISHED
    return None


def _only_summarised(turn: Turn) -> bool:
    """Whether the server spent the prompt on a summary. OpenCode does that when an earlier summary failed."""
    step = turn.last
    return bool(step and step.summary and step.is_answer and not (turn.spoke or turn.cause))


# How a turn ended


def final_step(turn: Turn) -> Step | None:
    """The step that decides how the turn ended. A summary of the history does so only by failing."""
    if turn.answer or turn.last is None or turn.last.speaks:
        return turn.answer or turn.last
    return turn.last if turn.last.error else turn.spoke


def stopped_at_tools(turn: Turn) -> bool:
    """Whether the server ended the turn without giving the model its tools' results."""
    step = final_step(turn)
    return bool(step and step.completed and step.calls and not step.error and not turn.overtaken)


def failure(turn: Turn) -> TurnError | None:
    """Why a turn that has ended has no whole answer, or None if it has one."""
    step = final_step(turn)
    if error := (step and step.error) or turn.end_error:
        if error.is_abort:
            return TurnCancelledError("the turn was aborted on the server")
        return TurnFailedError(f"{error.message} ({error.name}{f', status {error.status}' if error.status else ''})")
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
    if step.finish == PAUSED:
        return TurnFailedError(f"the model paused {Continuation.PAUSED.count_in(turn) + 1} times, and gave no answer")
    if step.calls:
        errors = [call.error for call in turn.calls.values() if call.origin.step_id == step.id and call.error]
        return TurnFailedError(f"the turn ended at a tool call: {errors[-1] if errors else turn.cause or 'no reason'}")
    return TurnFailedError(f"the model's reply broke off, with the finish reason {step.finish!r}")


def judge(
    turn: Turn,
    output: OutputType | None,
    *,
    max_steps: int | None,
    stopped: TurnError | None,
    outage: TurnError | None,
    unheard: Sequence[str],
) -> Any:
    """Raise unless a run that has ended has succeeded. Returns its `output` value, or None if it has no type.

    Args:
        stopped: Why the run was stopped, if it was.
        outage: Why its model was given up, if it was.
        unheard: The messages from `steer` that the model has not had.
    """
    error, value, invalid = failure(turn), None, None
    if output:
        calls = turn.calls_since_steering()
        try:
            value = output.read(calls)
        except ValueError as fault:
            invalid = fault
            if stopped_at_tools(turn) and output.was_delivered(calls):
                error = None  # The server knows only the schema, and ended the turn on a value that fits it.
        else:
            # A valid value completes the run, so no further model call is needed.
            has_ended = stopped_at_tools(turn) or isinstance(stopped, LimitExceededError | OutputValidationError)
            if has_ended and not unheard:
                return value
    if max_steps is not None and steps_taken(turn) > max_steps:
        raise step_limit(max_steps)
    if error:  # A stop that came too late takes nothing away from a whole answer.
        raise stopped or outage or error
    if invalid:
        raise OutputValidationError(str(invalid)) from invalid.__cause__
    return value
