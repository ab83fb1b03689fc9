"""Makes a turn out of messages and their parts, whether they come as events or from the server's storage."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from attrs import define, field

from ..._values.attachments import ANNOUNCED, CONTINUATION, STEERING
from ..._values.checks import RECORD, CheckRecord
from ..._values.events import Compaction, ToolInputDelta
from ..._values.results import Source, Todo
from ..._values.tool_names import PLAN_TOOLS
from ..._values.wire import Json
from ..passages import Passage, whole_characters
from ..readings import usage_of
from ..turn import Step, Turn
from ..values import PromptReply, PromptSettings
from .reader import Reader, error_text, model_name, session_of, status_of, step_error

if TYPE_CHECKING:
    from ..._values.models import Model

_SERVERS_CONTINUATION = "compaction_continue"


def is_marked(part: Json, mark: str) -> bool:
    return bool((part.get("metadata") or {}).get(mark))


def continues_turn(part: Json) -> bool:
    """Whether a user message with this part belongs to the turn before it.

    The SDK writes such a message to steer a turn or to let it go on. OpenCode writes one to compact the history, and
    one more after that.
    """
    return part["type"] == "compaction" or is_marked(part, CONTINUATION) or is_marked(part, _SERVERS_CONTINUATION)


@define(eq=False)
class MessageStep(Step):
    """An assistant message.

    Attributes:
        attempts: The ids of its `step-start` parts. A server repeats a failed model call in the same message.
        ends_history: Whether it is a summary that the server leaves as the last message of the next request.
    """

    attempts: set[str] = field(factory=set)
    ends_history: bool = False

    def update(self, info: Json) -> None:
        """Take a newer state of the message."""
        self.raw, self.model = info, model_name(info)
        self.directory = (info.get("path") or {}).get("cwd")
        self.finish = info.get("finish") or self.finish
        self.error = step_error(info["error"]) if info.get("error") else None
        self.completed = bool(info["time"].get("completed"))

    def begin_attempt(self, part_id: str) -> None:
        if self.attempts and part_id not in self.attempts:
            self.given_up.update(self.passages)
        self.attempts.add(part_id)

    def is_servers_note(self, part: Json) -> bool:
        """Whether a text part is a note that the server added when the step was over."""
        if not (self.ended and self.completed) or part["id"] in self.passages:
            return False
        return bool((part.get("time") or {}).get("start", 0) >= self.raw["time"]["completed"])


class MessageTurn(Turn):
    """A turn of OpenCode 1 or OpenCorvus, in which each step names the user message that it answers."""

    def __init__(self, reader: Reader, session_id: str, models: Mapping[str, Model]) -> None:
        super().__init__(session_id, models)
        self._reader = reader
        self._steps: dict[str, MessageStep] = {}
        self._user_messages: dict[str, Json] = {}
        self._prompt_id: str | None = None  # the message that `expect` was last given
        self._later_prompts: list[str] = []  # user messages after it that are not known to belong to the run
        self._known_messages: set[str] = set()  # user messages of which a part or an answer has been seen
        self._next_is_ours = False  # whether the next user message is OpenCode's unmarked copy of the prompt
        self._heard_until = -math.inf
        self._summaries: list[MessageStep] = []
        self._unreported_summaries: list[MessageStep] = []
        self._lost_instructions = False
        self._input_sent: dict[str, int] = {}
        self._split_characters: dict[str, str] = {}
        self._early_deltas: dict[str, list[Json]] = {}

    def expect(self, prompt_id: str) -> None:
        super().expect(prompt_id)
        self._prompt_id, self._later_prompts = prompt_id, []
        self._next_is_ours = False

    def _begin_round(self) -> None:
        super()._begin_round()
        self._summaries, self._lost_instructions = [], False

    @property
    def overtaken(self) -> bool:
        # A message is announced before its parts, and only those show whether it belongs to this turn.
        return not self._known_messages.isdisjoint(self._later_prompts)

    def has_heard(self, message_id: str) -> bool:
        return self.stored.get(message_id, math.inf) <= self._heard_until

    def prompt_settings(self) -> PromptSettings:
        prompt = self._user_messages[self.prompts[0]]
        variant = prompt["model"].get("variant") or prompt.get("variant")
        schema = (prompt.get("format") or {}).get("schema")
        return PromptSettings(prompt.get("agent"), prompt.get("system"), model_name(prompt["model"]), variant, schema)

    @property
    def lost_context(self) -> bool:
        # The SDK's plugin prevents most of this.
        step = self._steps.get(self.last.id) if self.last else None
        if self.answer:
            return bool(step and step is not self.answer and (step.ends_history or not step.summary))
        return self._lost_instructions

    def apply(self, event: Json) -> None:
        session = session_of(event)
        if session not in self.sessions:
            return
        kind, properties, is_own = event["type"], event["properties"], session == self.session_id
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
        elif status := self._reader.status_in(event):
            self.note_status(session, status_of(status, event))
            self.rested = self.idle if is_own else self.rested
        elif kind == "todo.updated" and is_own and self.last:
            self._plan(properties["todos"], event)
        elif kind == "session.error" and is_own:
            self._error(event)
        elif news := self._reader.request_news(event):
            self._request_news.append(news)
        self._report_summaries()

    def restore(self, messages: Iterable[Json]) -> None:
        """Take stored messages of one session, the oldest first."""
        plan = None
        for message in messages:
            self._message(message["info"])
            for part in message["parts"]:
                self._part(part, part, live=False)
                call = self.calls.get(part["id"])
                is_plan = call and part["tool"] in PLAN_TOOLS and "todos" in call.input
                if call and is_plan and (call.status, call.session_id) == ("completed", self.session_id):
                    plan = call
            self._report_summaries()
        if plan:
            self._plan(plan.input["todos"], plan.raw)

    def note_reply(self, reply: PromptReply) -> None:
        self.restore([reply.raw])

    def note_gap(self) -> None:
        super().note_gap()
        self._early_deltas.clear()

    def adopt(self, session: Json) -> None:
        """Follow a child session if one of this run's steps delegated to it. A fork is a child too."""
        if self._reader.delegating_step(session) in self.steps:
            self.sessions.setdefault(session["id"], 0)

    def _error(self, event: Json) -> None:
        self.cause = error_text(event["properties"].get("error") or {})
        if self.prompts and self.last is None and self._reader.rejects_prompt(event):
            # The first such event has the reason, and the second has its stack.
            self.cause = self.rejection = self.rejection or self.cause

    def _message(self, info: Json) -> None:
        is_own = info["sessionID"] == self.session_id
        if info["role"] == "user":
            if is_own:
                self._user_message(info)
        elif step := self._steps.get(info["id"]):
            if not step.completed or info["time"].get("completed"):
                step.update(info)
        elif is_own and info.get("parentID") in self.prompts:
            self._own_step(info)
        elif is_own:
            self._known_messages.add(info.get("parentID", ""))
        elif info["time"]["created"] / 1000 >= self.sessions[info["sessionID"]]:
            self._new_step(info, speaks=False)

    def _user_message(self, info: Json) -> None:
        id, created = info["id"], info["time"]["created"] / 1000
        if id in self.stored:
            return
        self.stored[id], self._user_messages[id] = created, info
        if id in self.prompts or created < self.stored.get(self._prompt_id or "", math.inf):
            return
        if id in self.steering:
            self.prompts.append(id)
        elif self._next_is_ours:
            self.prompts.append(id)
            self.last, self._next_is_ours = None, False
        else:
            self._later_prompts.append(id)

    def _user_part(self, part: Json) -> None:
        id, steers = part["messageID"], is_marked(part, STEERING)
        continues = is_marked(part, CONTINUATION) and not steers
        self._known_messages.add(id)
        if id in self._later_prompts[: None if steers else 1] and continues_turn(part):
            self._later_prompts.remove(id)
            self.prompts.append(id)
            if part["type"] == "compaction":
                self._begin_compaction()
                self._next_is_ours = bool(part.get("auto")) and not self.answer
            elif continues:
                self._begin_round()
                self.answer, self.compacting = None, False
            if not steers:
                self.last = None
        if id not in self.prompts or id not in self.stored:
            return
        if id == self.prompts[0] and is_marked(part, ANNOUNCED):
            self.announced = max(self.announced, part["metadata"][ANNOUNCED])
        if id == self.prompts[0] and is_marked(part, RECORD):
            self.note_checks(CheckRecord.from_json(part["metadata"][RECORD]))
        if continues:
            self.continuations[id] = part["text"]
        elif steers and not self.has_heard(id):
            self.steering.add(id)
            self.answer = None
        elif is_marked(part, _SERVERS_CONTINUATION) and id == self.prompts[-1] and not self.answer:
            had = self._user_messages.get(self._prompt_id or "", {}).get("system")
            self._lost_instructions |= bool(had) and not self._user_messages[id].get("system")

    def _begin_compaction(self) -> None:
        self.compacting = True
        if self.spoke and self.spoke.is_answer and not self.is_steered:
            self.answer = self.spoke

    def _new_step(self, info: Json, *, speaks: bool, summary: bool = False) -> MessageStep:
        step = MessageStep(info["id"], info["sessionID"], info["time"]["created"] / 1000, speaks, summary)
        step.update(info)
        self._steps[step.id] = step
        self._add_step(step)
        return step

    def _own_step(self, info: Json) -> None:
        """Add a step whose parent is one of `prompts`."""
        parent, summary = info["parentID"], info.get("agent") == "compaction"
        is_current = parent in self.prompts[self.prompts.index(self._prompt_id) :] if self._prompt_id else False
        if summary and is_current:
            self._begin_compaction()
        if not summary and parent in self.stored:
            self._heard_until = max(self._heard_until, self.stored[parent])
        step = self._new_step(info, speaks=not (summary or self.answer), summary=summary)
        if summary:
            self._unreported_summaries.append(step)
        if is_current:
            self.last, self.compacting = step, summary
            self.spoke = step if step.speaks else self.spoke
            self._summaries += [step] * summary

    def _forget(self, step_id: str) -> None:
        """OpenCorvus takes back a step that it has not sent, in order to compact first."""
        if (step := self._steps.get(step_id)) and not step.attempts:
            del self.steps[step_id], self._steps[step_id]
            earlier = (each for each in reversed(self._steps.values()) if each.raw["parentID"] == step.raw["parentID"])
            if step is self.last:
                self.last = self.spoke = next(earlier, None)

    def _report_summaries(self) -> None:
        for step in [step for step in self._unreported_summaries if step.error or (step.ended and step.completed)]:
            self._unreported_summaries.remove(step)
            if not step.error:
                self._events.append(Compaction(step.text(), usage_of(step.raw), step.raw))

    def _part(self, part: Json, raw: Json, *, live: bool) -> None:
        kind = part["type"]
        step = self._steps.get(part["messageID"])
        if step is None:
            self._user_part(part)
        elif kind in ("text", "reasoning"):
            if (step.speaks or step.summary) and not step.is_servers_note(part):
                self._passage(step, part, raw, live=live)
        elif kind == "tool":
            if not step.summary:
                self._tool(step, part, raw)
        elif kind == "step-start":
            step.begin_attempt(part["id"])
        elif kind == "compaction":
            step.ends_history = part.get("anchor_id") == step.raw["parentID"]
        elif kind == "step-finish" and part["id"] not in self._counted:
            step.finish = step.raw.get("finish") or part.get("reason")
            self._note_usage(step, part["id"], usage_of(part), raw)
        elif kind.startswith("source-"):
            key = part.get("url") or part.get("sourceId") or part["id"]
            self._sources.setdefault(key, Source(part.get("title"), part.get("url"), part.get("path"), part))

    def _passage(self, step: Step, part: Json, raw: Json, *, live: bool) -> None:
        passage, time = step.passages.setdefault(part["id"], Passage(part["type"])), part.get("time")
        early = self._early_deltas.pop(part["id"], ())
        if (time and time.get("end")) or (part["text"] and (not time or (step.completed and not live))):
            self._say(step, passage, passage.end(part["text"]), raw)
        elif live and not part["text"]:  # A part that has text only repeats what the deltas bring.
            passage.begin()
            for event in early:
                self._delta(event["properties"], event)

    def _delta(self, delta: Json, raw: Json) -> None:
        step = self.steps.get(delta["messageID"])
        self.model_outputs += step is not None
        if step is None or not step.speaks:
            return
        if delta["field"] == "raw":
            self._input(delta["partID"], delta["delta"], raw)
        elif passage := step.passages.get(delta["partID"]):
            self._say(step, passage, passage.add(delta["delta"], delta.get("value")), raw)
        else:
            self._early_deltas.setdefault(delta["partID"], []).append(raw)

    def _input(self, part_id: str, text: str, raw: Json) -> None:
        text, self._split_characters[part_id] = whole_characters(self._split_characters.get(part_id, "") + text)
        if text and part_id not in self.calls:
            self._input_sent[part_id] = self._input_sent.get(part_id, 0) + len(text)
            self._events.append(ToolInputDelta(part_id, text, raw))

    def _tool(self, step: Step, part: Json, raw: Json) -> None:
        state = part["state"]
        # A reply that breaks off leaves an incomplete call, for which the server owes the model no result.
        is_incomplete = state["status"] == "pending" or (state.get("metadata") or {}).get("interrupted")
        if is_incomplete or is_marked(part, "providerExecuted"):
            step.calls.discard(part["id"])
        else:
            step.calls.add(part["id"])
        if child := self._reader.sub_agent_of(part):
            self.sessions.setdefault(child, step.created)
        if self._reader.only_loads_tools(part):
            return
        if state["status"] == "pending":
            so_far = whole_characters(state.get("raw") or "")[0]
            self._input(part["id"], so_far[self._input_sent.get(part["id"], 0) :], raw)
        else:
            self._note_call(self._reader.tool_call(part), raw)

    def _plan(self, entries: Iterable[Json], raw: Json) -> None:
        self._note_todos([Todo(entry["content"], entry["status"], entry.get("priority")) for entry in entries], raw)
