"""Makes a run's typed events from a task's raw events, and from its transcript where those are gone."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from opencorvus_api.models import TaskEvent

from .._backends.opencorvus.transcript import AgentMessages
from .._core.sse import GAP
from .._values.events import RunEvent

if TYPE_CHECKING:
    from ._waiting import Wait
    from ._watch import Watch


async def progress(watch: Watch, wait: Wait) -> AsyncIterator[RunEvent]:
    """Yield each event once. The server keeps live events for only 30 s, so the transcript fills each gap."""
    reducer, execution = AgentMessages(), await wait.execution()

    async def catch_up() -> list[RunEvent]:
        reducer.note_gap()
        return reducer.take_messages((await watch.transcript(execution)).messages)

    for event in await catch_up():
        yield event
    async for raw in wait.events(None, execution):
        if isinstance(raw, TaskEvent):
            for event in reducer.take_event(raw):
                yield event
        elif raw.type == GAP:
            for event in await catch_up():
                yield event
    for event in await catch_up():
        yield event
