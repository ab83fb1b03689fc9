"""Makes the entries of a thread's history out of its stored turns."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from .._values.history import PastTurn
from ._check_outcome import check_failure, newest_check
from ._limits import failure

if TYPE_CHECKING:
    from .._backends.turn import StoredTurn


def past_turn(stored: StoredTurn, output_tool: str | None) -> PastTurn:
    """A stored turn as the history shows it. A call of the server's own `output_tool` completes a turn."""
    turn = stored.replay()
    result, error = turn.result(), failure(turn)
    if any(call.name == output_tool and call.status == "completed" for call in result.tool_calls):
        error = None
    status: Literal["completed", "failed", "cancelled", "unfinished"] = "completed"
    if error and not (turn.last and turn.last.completed):
        status, error = "unfinished", None
    elif error:
        status = "cancelled" if error.code == "turn_cancelled" else "failed"
    elif error := check_failure(turn):
        status, error = ("failed", error) if newest_check(turn) else ("unfinished", None)
    items = list(stored.items(turn))
    prompt = next((item.text for item in items if item.type == "prompt"), "")
    text, final_text, reason = result.text, result.final_text, str(error) if error else None
    calls, checks = result.tool_calls, result.checks
    return PastTurn(result.id, prompt, text, final_text, calls, result.usage, status, reason, items, checks=checks)
