"""Makes the entries of a thread's history out of its stored turns."""

from __future__ import annotations

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from .._values.history import PastTurn
from ..errors import OpenCorvusError, TurnFailedError
from ._check_outcome import check_failure, is_out_of_attempts
from ._limits import failure

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.turn import StoredTurn


async def read_history(backend: Backend, session_id: str) -> AsyncIterator[StoredTurn]:
    """A session's turns, the newest first. They are fetched only as far as they are iterated."""
    is_newest = True
    async for stored in backend.stored_turns(session_id):
        if stored.awaited_model and stored.awaited_model not in backend.known_models:
            with suppress(OpenCorvusError):  # The history can be read even if the models cannot.
                stored.lacks_model = all(model.id != stored.awaited_model for model in await backend.models())
        yield await _with_status(backend, session_id, stored) if is_newest else stored
        is_newest = False


async def _with_status(backend: Backend, session_id: str, stored: StoredTurn) -> StoredTurn:
    """Ask the server whether a turn is between two model calls. Its messages look as if it had failed there."""
    step = stored.replay().last
    if not (step and step.goes_on and past_turn(stored, backend.features.output_tool).status == "failed"):
        return stored
    if await backend.is_busy(session_id):
        stored.is_between_steps = True
        return stored
    newest = await backend.newest_turn(session_id)  # The turn may have reached its answer since it was read.
    return newest if newest and newest.id == stored.id else stored


def past_turn(stored: StoredTurn, output_tool: str | None) -> PastTurn:
    """A stored turn as the history shows it. A call of the server's own `output_tool` completes a turn."""
    turn = stored.replay()
    result, error = turn.result(), failure(turn)
    if any(call.name == output_tool and call.status == "completed" for call in result.tool_calls):
        error = None
    status: Literal["completed", "failed", "cancelled", "unfinished"] = "completed"
    has_ended = turn.end_error or (turn.last and turn.last.completed and not stored.is_between_steps)
    if error and stored.lacks_model:
        status, error = "failed", TurnFailedError(f"the server has no model {stored.awaited_model}")
    elif error and not has_ended:
        status, error = "unfinished", None
    elif error:
        status = "cancelled" if error.code == "turn_cancelled" else "failed"
    elif error := check_failure(turn):
        status, error = ("failed", error) if is_out_of_attempts(turn) else ("unfinished", None)
    items = list(stored.items(turn))
    prompt = next((item.text for item in items if item.type == "prompt"), "")
    text, final_text, reason = result.text, result.final_text, str(error) if error else None
    calls, checks = result.tool_calls, result.checks
    return PastTurn(result.id, prompt, text, final_text, calls, result.usage, status, reason, items, checks=checks)
