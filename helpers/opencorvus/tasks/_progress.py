"""Makes a run's typed events out of a task's raw ones, and out of its transcript where those are gone."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from typing import TYPE_CHECKING

from opencorvus_api.models import TaskEvent

from .._backends.message_api.reader import usage_of
from .._backends.opencorvus.reader import READER
from .._backends.passages import Passage
from .._core.sse import GAP
from .._values.events import ReasoningDelta, RunEvent, TextDelta, ToolFinished, ToolStarted, UsageUpdate
from .._values.results import Usage
from .._values.wire import Json
from ._usage import messages_of

if TYPE_CHECKING:
    from ._waiting import Wait
    from ._watch import Watch


class Narrator:
    """Tells each thing once, in whichever way it is heard of first. There is no I/O."""

    def __init__(self) -> None:
        self._passages: dict[str, Passage] = {}
        self._told: set[tuple[str, str]] = set()
        self._total = Usage()

    def hear(self, event: TaskEvent) -> Iterator[RunEvent]:
        payload = event.payload
        if event.type == "message.part.updated":
            yield from self._part(payload["part"], payload, live=True)
        elif event.type == "message.part.delta" and (passage := self._passages.get(payload["partID"])):
            yield from _say(passage, passage.add(payload["delta"], payload.get("value")), payload, payload)

    def read(self, messages: list[Json]) -> Iterator[RunEvent]:
        for message in messages:
            for part in message["parts"]:
                yield from self._part(part, message["info"], live=False)

    def lose_track(self) -> None:
        """Deltas were missed, so the rest of each open passage comes with its end."""
        for passage in self._passages.values():
            passage.intact = False

    def _part(self, part: Json, source: Json, *, live: bool) -> Iterator[RunEvent]:
        if source.get("role") != "assistant":
            return
        agent = source.get("agentID")
        if part["type"] in ("text", "reasoning"):
            passage = self._passages.setdefault(part["id"], Passage(part["type"]))
            if (part.get("time") or {}).get("end") or (source.get("time") or {}).get("completed"):
                yield from _say(passage, passage.end(part["text"]), source, part)
            elif live and not part["text"]:
                passage.begin()
                # Defect: each event of a worker in a worktree comes twice. Its text is then told whole, at its end.
                passage.intact &= self._is_new(part, "begun")
        elif part["type"] == "tool" and part["state"]["status"] != "pending":
            call = READER.tool_call(part)
            if self._is_new(part, "started"):
                running = {"status": "running", "input": call.input}
                yield ToolStarted(READER.tool_call(part | {"state": running}), part, agent=agent)
            if call.status != "running" and self._is_new(part, "finished"):
                yield ToolFinished(call, part, agent=agent)
        elif part["type"] == "step-finish" and self._is_new(part, "finished"):
            self._total += (step := usage_of(part))
            yield UsageUpdate(step, self._total, part, agent=agent)

    def _is_new(self, part: Json, news: str) -> bool:
        is_new = (part["id"], news) not in self._told
        self._told.add((part["id"], news))
        return is_new


def _say(passage: Passage, text: str, source: Json, raw: Json) -> Iterator[RunEvent]:
    if text:
        yield (TextDelta if passage.kind == "text" else ReasoningDelta)(text, raw, agent=source.get("agentID"))


async def progress(watch: Watch, wait: Wait) -> AsyncIterator[RunEvent]:
    """The server keeps live events for 30 s, and none after the end, so the transcript fills each hole."""
    narrator, execution = Narrator(), await wait.execution()

    async def catch_up() -> Iterator[RunEvent]:
        narrator.lose_track()
        return narrator.read(await messages_of(watch.runtime, watch.id, execution, watch.history.after(execution)))

    for told in await catch_up():
        yield told
    async for event in wait.events(None, execution):
        news = narrator.hear(event) if isinstance(event, TaskEvent) else await catch_up() if event.type == GAP else ()
        for told in news:
            yield told
    for told in await catch_up():
        yield told
