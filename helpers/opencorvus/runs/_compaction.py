"""`thread.compact()`, and what a run must know of the models' contexts."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from attrs import frozen

from .._backends.message_api import routes
from .._backends.passages import error_text
from .._values.events import Compaction, RunEvent
from .._values.wire import Json, model_reference
from ..errors import InternalServerError, OpenCorvusError, TurnFailedError
from ._history import stored_turns
from ._queue import RunQueue, busy
from ._turn import Turn

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime


@frozen
class Contexts:
    """The models' contexts, by `provider/model`.

    Attributes:
        windows: The size of each in tokens.
        forgetful: The models that would not get a summary which the server leaves at the end of a request.
    """

    windows: dict[str, int | None]
    forgetful: frozenset[str]


async def contexts_of(runtime: Runtime, dialect: Dialect) -> Contexts:
    """Read once for each project. A run goes on without them if the server does not tell."""
    known: list[Contexts] = runtime.per_client(("contexts", runtime.directory), list)
    if not known:
        with suppress(OpenCorvusError):
            providers = await dialect.providers(runtime)
            models = {f"{each['id']}/{id}": model for each in providers for id, model in each["models"].items()}
            windows = {id: (model.get("limit") or {}).get("context") or None for id, model in models.items()}
            known.append(Contexts(windows, await dialect.forgetful_models(runtime, models)))
    return known[0] if known else Contexts({}, frozenset())


async def compact(runtime: Runtime, dialect: Dialect, session_id: str, model: str | None) -> Compaction | None:
    idle = {"type": "idle"}
    if RunQueue.of(runtime).runs(session_id) or dialect.is_busy((await routes.statuses(runtime)).get(session_id, idle)):
        raise busy(session_id, "compact it when the turn has ended")
    before, _ = await _newest_turn(runtime, dialect, session_id)
    if before is None or before.last is None or (before.last.summary and not before.last.error):
        return None
    refusal = None
    try:
        await routes.summarize(runtime, session_id, json=model_reference(model or before.last.model))
    except InternalServerError as error:
        refusal = error
    after, events = await _newest_turn(runtime, dialect, session_id)
    step = after.last if after else None
    if step and step.summary and step.info["id"] not in before.steps:
        if step.error:
            raise TurnFailedError(f"the thread was not compacted: {error_text(step.error)}") from refusal
        if made := [event for event in events if isinstance(event, Compaction) and event.raw["id"] == step.info["id"]]:
            return made[0]
    status: Json = (await routes.statuses(runtime)).get(session_id, idle)
    if dialect.had_nothing_to_compact(status.get("error")):
        return None
    reason = status.get("error") or refusal or "the server made no summary"
    raise TurnFailedError(f"the thread was not compacted: {reason}") from refusal


async def _newest_turn(runtime: Runtime, dialect: Dialect, session_id: str) -> tuple[Turn | None, list[RunEvent]]:
    events: list[RunEvent] = []
    async for messages in stored_turns(runtime, session_id):
        turn = Turn(dialect, session_id, events.append)
        turn.expect(messages[0]["info"]["id"])
        turn.restore(messages)
        return turn, events
    return None, events
