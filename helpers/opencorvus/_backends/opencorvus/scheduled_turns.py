"""Reads the outcome, the text and the usage of a schedule's runs from their threads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import field, frozen

from ..._values.results import Usage
from ..._values.wire import Json
from ..message_api import routes
from ..message_api.reader import step_error
from .transcript import AgentMessages

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..turn import StepError


@frozen
class ScheduledTurn:
    """What a thread's messages say about one run of a schedule. `text`, `error` and `finish` are its last step's."""

    usage: Usage = field(factory=Usage)
    text: str = ""
    error: StepError | None = None
    finish: str | None = None


class ScheduledTurns:
    """Reads the runs of a schedule from their threads. It requests each thread's messages once."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._threads: dict[str, list[Json]] = {}

    async def read(self, thread_id: str, directory: str, fire_id: str, completed_at: float | None) -> ScheduledTurn:
        steps = _steps_of_run(await self._messages(thread_id, directory), fire_id, completed_at)
        if not steps:
            return ScheduledTurn()
        reducer = AgentMessages()
        reducer.take_messages(steps)
        visited = {reducer.session_id}
        while unvisited := [sub_agent for sub_agent in reducer.sessions if sub_agent not in visited]:
            visited.update(unvisited)
            for sub_agent in unvisited:
                reducer.take_messages(await self._messages(sub_agent, directory))
        info = steps[-1]["info"]
        text = "".join(part["text"] for part in steps[-1]["parts"] if part["type"] == "text")
        error = step_error(info["error"]) if info.get("error") else None
        return ScheduledTurn(reducer.usage, text, error, info.get("finish"))

    async def _messages(self, thread_id: str, directory: str) -> list[Json]:
        if thread_id not in self._threads:
            self._threads[thread_id] = await routes.messages(self._runtime, thread_id, directory=directory)
        return self._threads[thread_id]


def _steps_of_run(messages: list[Json], fire_id: str, completed_at: float | None) -> list[Json]:
    """Return the assistant's messages in one run. A thread that the schedule continues has other turns too."""
    steps, in_this_run = [], False
    for message in messages:
        info = message["info"]
        if info["role"] == "assistant":
            if in_this_run:
                steps.append(message)
        elif reason := (info.get("extra") or {}).get("wake_reason"):
            in_this_run = reason.get("fireID") == fire_id
        elif completed_at is not None and info["time"]["created"] > completed_at:
            in_this_run = False
    return steps
