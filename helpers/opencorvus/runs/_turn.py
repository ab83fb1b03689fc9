"""The state machine that makes a run out of a server's events. It does no I/O.

Events and stored messages go through the same steps, and each fact counts once however often it is seen. That
is the whole of recovery: after a lost connection, `restore` is given what the server has stored.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from .._backends.passages import Passage, error_text, whole_characters
from .._values.approvals import Denial
from .._values.events import (
    Compaction,
    ModelRetry,
    ReasoningDelta,
    RunEvent,
    TextDelta,
    TodoProgress,
    ToolFinished,
    ToolInputDelta,
    ToolStarted,
    UsageUpdate,
)
from .._values.results import ContextUsage, RunResult, Source, Todo, ToolCall, Usage
from .._values.tool_names import PLAN_TOOLS
from .._values.wire import Json, session_of
from ._course import Course
from ._steps import Step, is_awaited

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect


class Turn(Course):
    """All that is known of one run: its prompts, their steps, and the sub-agents that those started.

    Attributes:
        sessions: The thread and its sub-agents, each with the time before which its messages are another run's.
        idle: Whether the newest status event says that the thread is at rest.
        cause: The newest error that the server reported outside a message.
        windows: The size of each model's context, by `provider/model`.
    """

    def __init__(self, dialect: Dialect, session_id: str, emit: Callable[[RunEvent], object]) -> None:
        super().__init__()
        self.session_id = session_id
        self.sessions: dict[str, float] = {session_id: 0}
        self.steps: dict[str, Step] = {}
        self.calls: dict[str, ToolCall] = {}
        self.usage = Usage()
        self.idle = False
        self.cause: str | None = None
        self.windows: Mapping[str, int | None] = {}
        self._dialect = dialect
        self._emit = emit
        self._text: list[str] = []
        self._todos: list[Todo] = []
        self._sources: dict[str, Source] = {}
        self._input_sent: dict[str, int] = {}
        self._input_half: dict[str, str] = {}
        self._early: dict[str, list[Json]] = {}
        self._untold: list[Step] = []
        self._counted: set[str] = set()
        self._overwritten: set[str] = set()
        self._retry: object = None

    def expect(self, prompt_id: str) -> None:
        super().expect(prompt_id)
        self.cause, self.idle = None, False

    def apply(self, event: Json) -> None:
        """Take the next event of the project's stream."""
        session = session_of(event)
        if session not in self.sessions:
            return
        kind, properties = event["type"], event["properties"]
        if kind == "message.part.delta":
            self._delta(properties, event)
        elif kind == "message.part.updated":
            self._part(properties["part"], event, live=True)
        elif kind in ("message.updated", "message.created"):
            self._message(properties["info"])
        elif kind == "message.removed":
            self._forget(properties["messageID"])
        elif kind == "session.created":
            self.adopt(properties["info"])
        elif status := self._dialect.status_in(event):
            self.note_status(session, status, event)
        elif kind == "todo.updated" and session == self.session_id and self.last:
            self._plan(properties["todos"], event)
        elif kind == "session.error" and session == self.session_id:
            self.cause = error_text(properties.get("error") or {})
        self._tell_summaries()

    def restore(self, messages: Iterable[Json]) -> None:
        """Take stored messages of one session, oldest first."""
        plan = None
        for message in messages:
            self._message(message["info"])
            for part in message["parts"]:
                self._part(part, part, live=False)
                call = self.calls.get(part["id"])
                is_plan = call and part["tool"] in PLAN_TOOLS and "todos" in call.input
                if call and is_plan and (call.status, call.session_id) == ("completed", self.session_id):
                    plan = call
            self._tell_summaries()
        if plan:
            self._plan(plan.input["todos"], plan.raw)

    def note_gap(self) -> None:
        """Record that events were lost."""
        self._early.clear()
        for step in self.steps.values():
            for passage in step.passages.values():
                passage.intact = False

    def note_status(self, session: str, status: Json, raw: Json) -> None:
        """Take a session's status, from an event or from `session.status`."""
        if session == self.session_id:
            self.idle = not self._dialect.is_busy(status)
            self.cause = self.cause or status.get("error")
        if status["type"] == "retry" and self.steps and self._retry != (attempt := (session, status.get("next"))):
            self._retry = attempt
            reason = (session == self.session_id and self.cause) or status.get("message", "")
            self._emit(ModelRetry(int(status.get("attempt", 0)), reason, status.get("next", 0) / 1000, raw))

    def adopt(self, session: Json) -> None:
        """Follow a child session if one of this run's steps delegated to it. A fork is a child too."""
        if self._dialect.delegating_step(session) in self.steps:
            self.sessions.setdefault(session["id"], 0)

    def owns(self, request: Json) -> bool:
        """Whether an approval or a question comes from this run's work."""
        if call := self._dialect.call_behind(request):
            return call[0] in self.steps
        return request["sessionID"] in self.sessions and bool(self.steps) and not self.overtaken

    def call_for(self, request: Json) -> ToolCall | None:
        """The open call that an approval is for. None until it is known, or if its id is not its own."""
        wanted = self._dialect.call_behind(request)
        calls = [
            call
            for call in self.calls.values()
            if call.status == "running" and (call.raw["messageID"], call.raw["callID"]) == wanted
        ]
        if any(call.id in self._overwritten for call in calls):
            return None
        return calls[0] if calls and all((c.name, c.input) == (calls[0].name, calls[0].input) for c in calls) else None

    def result(self, denied: Iterable[Denial] = (), output: Any = None) -> RunResult[Any]:
        spoken = [step for step in list(self.steps.values()) if step.speaks]
        last = spoken[-1] if spoken else None
        measured = next((step for step in reversed(spoken) if step.tokens), last)
        return RunResult(
            id=self.prompts[0] if self.prompts else "",
            thread_id=self.session_id,
            text="".join(self._text),
            final_text=last.text() if last else "",
            reasoning="".join(step.text("reasoning") for step in spoken),
            tool_calls=[call for call in list(self.calls.values()) if call.session_id == self.session_id],
            usage=self.usage,
            steps=len(self.steps),
            model=last.model if last else None,
            todos=self._todos,
            sources=list(self._sources.values()),
            denied=list(denied),
            output=output,
            context=ContextUsage(measured.tokens, self.windows.get(measured.model)) if measured else ContextUsage(),
        )

    def _message(self, info: Json) -> None:
        own_session = info["sessionID"] == self.session_id
        if info["role"] == "user":
            if own_session:
                self._user_message(info)
        elif step := self.steps.get(info["id"]):
            if not step.completed or info["time"].get("completed"):
                step.info = info
        elif own_session and info.get("parentID") in self.prompts:
            self.steps[info["id"]] = step = self._own_step(info)
            if step.summary:
                self._untold.append(step)
        elif not own_session and info["time"]["created"] >= self.sessions[info["sessionID"]]:
            self.steps[info["id"]] = Step(info, speaks=False)

    def _forget(self, step_id: str) -> None:
        """OpenCorvus takes back a step that it has not sent, in order to compact first."""
        if (step := self.steps.get(step_id)) and not step.attempts:
            del self.steps[step_id]
            earlier = (each for each in reversed(self.steps.values()) if each.info["parentID"] == step.info["parentID"])
            if step is self.last:
                self.last = self.spoke = next(earlier, None)

    def _tell_summaries(self) -> None:
        for step in [step for step in self._untold if step.error or (step.ended and step.completed)]:
            self._untold.remove(step)
            if not step.error:
                self._emit(Compaction(step.text(), Usage.of(step.info), step.info))

    def _part(self, part: Json, raw: Json, *, live: bool) -> None:
        kind = part["type"]
        step = self.steps.get(part["messageID"])
        if step is None:
            self._user_part(part)
        elif kind in ("text", "reasoning"):
            if (step.speaks or step.summary) and not step.is_postscript(part):
                self._passage(step, part, raw, live=live)
        elif kind == "tool":
            if not step.summary:
                self._tool(step, part, raw)
        elif kind == "step-start":
            step.begin_attempt(part["id"])
        elif kind == "compaction":
            step.ends_history = part.get("anchor_id") == step.info["parentID"]
        elif kind == "step-finish" and part["id"] not in self._counted:
            self._counted.add(part["id"])
            self.usage += (usage := Usage.of(part))
            step.ended, step.reason, step.tokens = True, part.get("reason"), usage.total_tokens
            self._emit(UsageUpdate(usage, self.usage, raw))
        elif kind.startswith("source-"):
            key = part.get("url") or part.get("sourceId") or part["id"]
            self._sources.setdefault(key, Source(part.get("title"), part.get("url"), part.get("path"), part))

    def _passage(self, step: Step, part: Json, raw: Json, *, live: bool) -> None:
        passage, time = step.passages.setdefault(part["id"], Passage(part["type"])), part.get("time")
        early = self._early.pop(part["id"], ())
        if (time and time.get("end")) or (part["text"] and (not time or (step.completed and not live))):
            self._say(step, passage, passage.end(part["text"]), raw)
        elif live and not part["text"]:  # with text, it is only a copy of what the deltas bring
            passage.begin()
            for event in early:
                self._delta(event["properties"], event)

    def _delta(self, delta: Json, raw: Json) -> None:
        step = self.steps.get(delta["messageID"])
        if step is None or not step.speaks:
            return
        if delta["field"] == "raw":
            self._input(delta["partID"], delta["delta"], raw)
        elif passage := step.passages.get(delta["partID"]):
            self._say(step, passage, passage.add(delta["delta"], delta.get("value")), raw)
        else:
            self._early.setdefault(delta["partID"], []).append(raw)

    def _input(self, part_id: str, text: str, raw: Json) -> None:
        text, self._input_half[part_id] = whole_characters(self._input_half.get(part_id, "") + text)
        if text and part_id not in self.calls:
            self._input_sent[part_id] = self._input_sent.get(part_id, 0) + len(text)
            self._emit(ToolInputDelta(part_id, text, raw))

    def _say(self, step: Step, passage: Passage, text: str, raw: Json) -> None:
        if not (text and step.speaks):
            return
        if passage.kind == "text":
            self._text.append(text)
            self._emit(TextDelta(text, raw))
        else:
            self._emit(ReasoningDelta(text, raw))

    def _tool(self, step: Step, part: Json, raw: Json) -> None:
        if is_awaited(part):
            step.calls.add(part["id"])
        else:
            step.calls.discard(part["id"])
        if child := self._dialect.sub_agent_of(part):
            self.sessions.setdefault(child, step.info["time"]["created"])
        known, state = self.calls.get(part["id"]), part["state"]
        if self._dialect.is_plumbing(part) or (known and known.status != "running"):
            return
        if state["status"] == "pending":
            so_far = whole_characters(state.get("raw") or "")[0]
            return self._input(part["id"], so_far[self._input_sent.get(part["id"], 0) :], raw)
        self.calls[part["id"]] = call = self._dialect.tool_call(part)
        if not known:
            self._emit(ToolStarted(call, raw))
        elif (known.name, known.input) != (call.name, call.input):  # the model gave two calls one id
            self._overwritten.add(call.id)
        if call.status != "running":
            self._emit(ToolFinished(call, raw))

    def _plan(self, entries: Iterable[Json], raw: Json) -> None:
        todos = [Todo(entry["content"], entry["status"], entry.get("priority")) for entry in entries]
        if todos != self._todos:
            self._todos = todos
            self._emit(TodoProgress(todos, raw))
