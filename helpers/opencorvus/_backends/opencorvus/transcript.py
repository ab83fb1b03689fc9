"""Reads the messages of tasks, with the reducer that runs use."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from opencorvus_api.models import TaskEvent

from ..._values.events import ReasoningDelta, RunEvent, TextDelta, ToolFinished, ToolStarted, UsageUpdate
from ..._values.results import ToolCall, Usage
from ..._values.wire import Json
from ..message_api import routes
from ..message_api.turn import MessageStep, MessageTurn
from ..readings import usage_of
from .reader import READER

if TYPE_CHECKING:
    from ..._runtime import Runtime

_CUT_OFF_BY_CRASH = "process-execution-interrupted"


def _updated_part(event: object) -> Json | None:
    if isinstance(event, TaskEvent) and event.type == "message.part.updated":
        part: Json = event.payload["part"]
        return part
    return None


def finished_call(event: object) -> tuple[str, str] | None:
    """Return the message id and the call id of the tool call whose end a task's event reports, if it reports one."""
    part = _updated_part(event)
    if part and part.get("type") == "tool" and part["state"]["status"] in ("completed", "error"):
        return part["messageID"], part["callID"]
    return None


@frozen
class Transcript:
    """The stored messages of one execution of a task."""

    messages: list[Json]

    @classmethod
    async def read(cls, runtime: Runtime, task_id: str, start: float, end: float = math.inf) -> Transcript:
        """Read the messages that were created between two times, which are in the server's milliseconds."""
        messages = await routes.transcript(runtime, task_id)
        return cls([message for message in messages if start <= message["info"]["time"]["created"] < end])

    @property
    def parts(self) -> list[Json]:
        return [part for message in self.messages for part in message["parts"]]

    def agents_by_directory(self) -> dict[str, str]:
        infos = (message["info"] for message in self.messages)
        return {(info.get("path") or {}).get("cwd", ""): info.get("agentID") for info in infos}

    def failed_calls(self) -> list[ToolCall]:
        return [
            READER.tool_call(part) for part in self.parts if part["type"] == "tool" and part["state"].get("failure")
        ]


def was_cut_off_by_crash(failed_call: ToolCall) -> bool:
    return bool(failed_call.raw["state"]["failure"].get("kind") == _CUT_OFF_BY_CRASH)


class AgentMessages(MessageTurn):
    """Turns the messages of any number of agents into events and usage, and reports each thing once.

    It uses only a turn's reducer. It follows no prompt, because a task or a schedule decides when its work has ended.
    """

    def __init__(self) -> None:
        super().__init__(READER, "", {})
        self._begun_passages: dict[str, str] = {}  # This maps the id of a part to that of its message.

    def take_event(self, event: TaskEvent) -> list[RunEvent]:
        """Take a live event of a task, and return what is new."""
        payload = event.payload
        if event.type == "message.part.delta":
            if message_id := self._begun_passages.get(payload["partID"]):
                self._delta(payload | {"messageID": message_id}, payload)
        elif (part := _updated_part(event)) and payload.get("role") == "assistant":
            step = self._step(part["messageID"], part["sessionID"])
            self._part(part, part, live=True)
            if part["type"] in ("text", "reasoning") and not part["text"] and part["id"] in step.passages:
                # Defect: each event of a worker in a worktree comes twice. Its text is then reported whole, at its end.
                step.passages[part["id"]].intact &= part["id"] not in self._begun_passages
                self._begun_passages[part["id"]] = step.id
        return self._new_events(payload.get("agentID"))

    def take_messages(self, messages: Iterable[Json]) -> list[RunEvent]:
        """Take stored messages, and return what is new."""
        events = []
        for message in messages:
            info = message["info"]
            if info["role"] == "assistant":
                for part in message["parts"]:
                    self._step(part["messageID"], part["sessionID"]).update(info)
                    self._part(part, part, live=False)
                events += self._new_events(info.get("agentID"))
        return events

    def take_usage(self, report: Json) -> list[RunEvent]:
        """Take only a `step-finish` part, and return its event unless the part has already been counted."""
        # Only the total matters here, so all reports are counted under one step.
        self._note_usage(self._step("", ""), report["id"], usage_of(report), report)
        return self._new_events(None)

    def _step(self, message_id: str, session_id: str) -> MessageStep:
        if message_id not in self._steps:
            self._steps[message_id] = self.steps[message_id] = MessageStep(message_id, session_id, 0, True, False)
        return self._steps[message_id]

    def _note_call(self, call: ToolCall, raw: Json) -> None:
        # A call that has already ended is first reported as running, so a late reader gets the same events.
        if call.id not in self.calls and call.status != "running":
            super()._note_call(READER.tool_call(raw | {"state": {"status": "running", "input": call.input}}), raw)
        super()._note_call(call, raw)

    def _new_events(self, agent: str | None) -> list[RunEvent]:
        reported = TextDelta | ReasoningDelta | ToolStarted | ToolFinished | UsageUpdate
        events: list[RunEvent] = [evolve(event, agent=agent) for event in self._events if isinstance(event, reported)]
        self._events.clear()
        return events


class ModelCalls:
    """Counts each model call of a task once, whether an event or the transcript reports it. It keeps no text.

    Attributes:
        uncharged: The usage that no budget has paid for yet, by the id of its report.
        has_unpriced: Whether the server knew no price for one of the calls.
    """

    def __init__(self) -> None:
        self.uncharged: dict[str, Usage] = {}
        self.has_unpriced = False
        self._messages = AgentMessages()
        self._started: set[str] = set()
        self._finished = 0

    @property
    def usage(self) -> Usage:
        return self._messages.usage

    @property
    def unreported(self) -> int:
        # Defect: the server drops the usage of the call with which an orchestrator ends the task or goes idle.
        return max(len(self._started) - self._finished, 0)

    def take_event(self, event: object) -> None:
        if part := _updated_part(event):
            self._take(part)

    def take_transcript(self, transcript: Transcript) -> None:
        """Take the stored calls. The server does not store the events about them, so those can be missed."""
        for part in transcript.parts:
            self._take(part)

    def _take(self, part: Json) -> None:
        if part.get("type") == "step-start":
            self._started.add(part["id"])
        elif part.get("type") == "step-finish":
            for event in self._messages.take_usage(part):
                assert isinstance(event, UsageUpdate)
                self._finished += 1
                self.uncharged[part["id"]] = event.step
            self.has_unpriced |= (part.get("billing") or {}).get("status") == "unpriced"
