"""Makes a turn out of OpenCode 2's events and stored messages.

A step does not name the prompt that it answers, so the order of a session's messages decides whose it is. Each event
is put into the form of the stored message that it changes, and the same code then reads both.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from attrs import define, field

from ..._values.checks import RECORD, CheckRecord
from ..._values.events import Compaction, ToolInputDelta
from ..._values.results import Todo
from ..._values.tool_names import PLAN_TOOLS
from ..._values.wire import Json
from ..passages import Passage, whole_characters
from ..readings import usage_of
from ..turn import PAUSED, Step, StepError, Turn
from ..values import PromptSettings, ThreadStatus
from . import checks, prompts, reader

if TYPE_CHECKING:
    from ..._values.models import Model

_INTERRUPTED = StepError("aborted", "the turn was interrupted", is_abort=True)


@define(eq=False)
class SessionStep(Step):
    """An assistant message, or a compaction.

    Attributes:
        blocks: Its tool blocks, by the model's id for each call.
        is_continued: Whether its reply was cut short, and the server has asked the model for the rest.
    """

    blocks: dict[str, Json] = field(factory=dict)
    is_continued: bool = False


class SessionTurn(Turn):
    """A turn of OpenCode 2.

    Attributes:
        delivered: The run's user messages that have left the inbox and entered the history, by id.
    """

    def __init__(self, session_id: str, models: Mapping[str, Model]) -> None:
        super().__init__(session_id, models)
        self.delivered: dict[str, Json] = {}
        self._steps: dict[str, SessionStep] = {}
        self._inbox: dict[str, Json] = {}
        self._placed: set[str] = set()  # the thread's messages whose place in its history has been taken into account
        self._newest_time = 0.0  # when the newest of them was made, in milliseconds
        self._heard: set[str] = set()
        self._prompt_id: str | None = None  # the message that `expect` was last given
        self._is_open = False  # whether the thread's next step is this run's
        self._is_overtaken = False
        self._is_withdrawn = False
        self._summaries: dict[str, SessionStep] = {}  # the newest compaction of each session

    def expect(self, prompt_id: str) -> None:
        super().expect(prompt_id)
        self._prompt_id = prompt_id
        self._is_withdrawn = False

    @property
    def overtaken(self) -> bool:
        return self._is_overtaken and self._prompt_id in self.delivered

    @property
    def is_over(self) -> bool:
        return self._is_withdrawn or (self._prompt_id in self.delivered and not self._is_open)

    @property
    def awaits_prompt(self) -> bool:
        return self._prompt_id not in self.delivered and not self._is_withdrawn

    @property
    def awaits_first_step(self) -> bool:
        # The server reports a step only when the model has begun to reply.
        return self._is_open and self._prompt_id in self.delivered and self.last is None

    @property
    def undelivered(self) -> list[str]:
        """The run's messages that may be waiting in the thread's inbox."""
        return [id for id in dict.fromkeys([*self.prompts, *self.steering]) if id not in self.delivered]

    def has_heard(self, message_id: str) -> bool:
        return message_id in self._heard

    def prompt_settings(self) -> PromptSettings:
        prompt = self.delivered[self.prompts[0]]
        first = next((step for step in self._steps.values() if step.speaks), None)
        if prompts.is_from_sdk(prompt) or first is None:
            return prompts.settings_of(prompt)
        return PromptSettings(first.raw.get("agent"), None, first.model, first.raw["model"].get("variant"))

    def _was_replaced(self, step: Step) -> bool:
        return not self._steps[step.id].is_continued and super()._was_replaced(step)

    def _final_text(self, spoken: list[Step]) -> str:
        start = max(len(spoken) - 1, 0)
        while start and self._steps[spoken[start - 1].id].is_continued:
            start -= 1
        return "".join(step.text() for step in spoken[start:])

    # Stored messages

    def restore(self, session_id: str, messages: Iterable[Json]) -> None:
        """Take stored messages of one session, the oldest first."""
        for message in messages:
            self._place(session_id, message)
            if step := self._steps.get(message["id"]):
                self._restore_step(step, message)

    def restore_checks(self, metadata: Json) -> None:
        """Take the turn's checks from its session's metadata."""
        if (prompt := self.delivered.get(self.prompts[0])) and (record := metadata.get(checks.record_name(prompt))):
            self.note_checks(CheckRecord.from_json(record))

    def note_waiting(self, id: str, item: Json, created: float) -> None:
        """Take an item of the thread's inbox."""
        self._inbox[id] = item
        if item["type"] == "user":
            self.stored.setdefault(id, created / 1000)
            if self._is_open and prompts.role_of(item["payload"]) == "steering":
                self.steering.add(id)

    def adopt(self, session_id: str, parent_id: str, created: float) -> None:
        """Follow a child session if it was made while one of this run's calls was delegating."""
        for call in self.calls.values():
            is_in_time = call.origin.started <= created / 1000 <= (call.origin.ended or created / 1000)
            if call.origin.tool == "task" and call.session_id == parent_id and is_in_time:
                self.sessions.setdefault(session_id, 0)

    def _restore_step(self, step: SessionStep, message: Json) -> None:
        if step.summary:
            return self._update_summary(step, message)
        ordinals = {"text": 0, "reasoning": 0}
        for block in message["content"]:
            if block["type"] == "tool":
                self._update_call(step, block, block)
            elif (kind := block["type"]) in ordinals:
                if block["text"]:  # A passage is stored without its text until it has ended.
                    passage = _passage(step, kind, ordinals[kind])
                    self._say(step, passage, passage.end(block["text"]), block)
                ordinals[kind] += 1
        if not step.completed:
            step.raw, step.model = message, reader.model_name(message.get("model"))
        if message["time"].get("completed"):
            self._complete(step, message, message)
        if retry := message.get("retry"):
            self._note_retry(step, retry, message)

    # The order of messages

    def _place(self, session_id: str, message: Json) -> None:
        """Take a session's next message into account, unless that has been done."""
        id, kind, created = message["id"], message["type"], message["time"]["created"]
        if id in self._placed or id in self._steps:
            return
        if session_id != self.session_id:
            if kind in ("assistant", "compaction") and created / 1000 >= self.sessions[session_id]:
                self._new_step(session_id, message)
            return
        if self.delivered:
            if created < self._newest_time and kind == "idle":  # This is a late event of an earlier turn.
                return
        elif id not in self.prompts:
            return
        self._placed.add(id)
        self._newest_time = max(self._newest_time, created)
        if kind == "user":
            self._user_message(message)
        elif message.get("reason") == "manual" and not (self._is_open and (not self.last or self.last.goes_on)):
            self._add_later_summary(message)
        elif not self._is_open:
            return
        elif kind in ("assistant", "compaction"):
            self._own_step(message)
        elif kind == "synthetic" and self.last and self.last is self.spoke:
            # The server adds such a message when a reply was cut short, and also when a background job has ended.
            self._steps[self.last.id].is_continued = not (self.last.is_answer or self.last.calls)
        elif kind == "idle":
            self._end(message)

    def _user_message(self, message: Json) -> None:
        id, role = message["id"], prompts.role_of(message)
        self.stored.setdefault(id, message["time"]["created"] / 1000)
        if id not in self.prompts:
            if role == "prompt" or self._is_overtaken:
                self._is_open, self._is_overtaken = False, True
                return
            self.prompts.append(id)
            if role == "continuation":
                self._begin_round()
                self.last = self.spoke = self.answer = None
        if role == "continuation":
            self.continuations[id] = message["text"]
        elif role == "steering":
            self.steering.add(id)
        if id == self.prompts[0] and (record := (message.get("metadata") or {}).get(RECORD)):
            self.note_checks(CheckRecord.from_json(record))
        self.delivered[id] = message
        self._is_open, self._is_overtaken = True, False
        self.idle = self.rested = False

    def _own_step(self, message: Json) -> None:
        if message["type"] == "assistant":
            self._heard.update(self.delivered)
        step = self._new_step(self.session_id, message)
        if self._prompt_id in self.delivered:
            self.last, self.compacting = step, step.summary
            self.spoke = step if step.speaks else self.spoke

    def _add_later_summary(self, message: Json) -> None:
        """Take a compaction that somebody asked for after the turn. It adds usage, and does not change the outcome."""
        self._is_open = False  # A turn that was imported from OpenCode 1 has no message at its end.
        if not self._is_overtaken:
            self.answer = self.spoke if self.spoke and self.spoke.is_answer else None
            self._new_step(self.session_id, message)

    def _new_step(self, session_id: str, message: Json) -> SessionStep:
        is_summary, created = message["type"] == "compaction", message["time"]["created"] / 1000
        speaks = session_id == self.session_id and not is_summary
        step = SessionStep(message["id"], session_id, created, speaks, is_summary, raw=message)
        step.model = reader.model_name(message.get("model"))
        self._steps[step.id] = step
        self._add_step(step)
        if is_summary:
            self._summaries[session_id] = step
        return step

    def _end(self, idle: Json) -> None:
        """Take the message with which the server ends its work on the thread."""
        step, outcome = self.last, idle["outcome"]
        if outcome == "succeeded" and not (step and step.completed and not step.goes_on):
            # Defect: a prompt that is sent again adds such a message at once, even while another server runs the turn.
            return
        self._is_open = False
        if self._prompt_id not in self.delivered:
            return
        self.idle = self.rested = True
        if error := idle.get("error"):
            self.end_error = reader.step_error(error)
        elif outcome == "interrupted" and not (step and step.is_answer and not self.is_steered):
            self.end_error = _INTERRUPTED
        # The server records nothing on a step whose retry it was waiting for.
        if step and self.end_error and (step.error or not step.completed):
            step.completed, step.error = True, self.end_error

    # Steps

    def _complete(self, step: SessionStep, ending: Json, raw: Json) -> None:
        if step.completed:
            return
        step.completed = True
        step.error = reader.step_error(ending["error"]) if ending.get("error") else None
        # Defect: a turn that the provider has paused ends as if it had its answer.
        step.finish = PAUSED if ending.get("rawFinish") == "pause_turn" else ending.get("finish", "error")
        if ending.get("tokens"):
            self._note_usage(step, step.id, usage_of(ending), raw)

    def _note_retry(self, step: Step, retry: Json, raw: Json) -> None:
        is_newest = step is self.last or step.session_id != self.session_id
        if is_newest and not self.is_over:
            self.note_status(step.session_id, ThreadStatus(True, retry=reader.retry_of(retry, raw)))

    def _update_summary(self, step: SessionStep, message: Json) -> None:
        if step.completed or message["status"] == "running":
            return
        step.raw, step.model = message, reader.model_name(message.get("model"))
        self._complete(step, message | {"finish": "stop"}, message)
        _passage(step, "text", 0).end(message.get("summary") or "")
        if step.session_id == self.session_id and not step.error:
            self._events.append(Compaction(message["summary"], usage_of(message), message))

    def _update_call(self, step: SessionStep, block: Json, raw: Json) -> None:
        known, state = step.blocks.get(block["id"]), block["state"]
        if not reader.is_whole_call(block):
            step.blocks.setdefault(block["id"], block)
            return
        if not known or known["state"]["status"] in ("streaming", "running"):
            step.blocks[block["id"]] = block
        call = reader.tool_call(step.session_id, step.id, block)
        if not block.get("executed"):  # The model waits for no result of a call that its provider ran.
            step.calls.add(call.id)
        self._note_call(call, raw)
        if call.origin.tool == "task":
            self._follow_sub_agent(step, (state.get("metadata") or {}).get("sessionID") or call.input.get("task_id"))
        is_plan = call.name in PLAN_TOOLS and "todos" in call.input and call.status == "completed"
        if is_plan and step.speaks and not (known and known["state"]["status"] == "completed"):
            todos = [Todo(each["content"], each["status"], each.get("priority")) for each in call.input["todos"]]
            self._note_todos(todos, raw)

    def _follow_sub_agent(self, step: Step, session_id: object) -> None:
        if isinstance(session_id, str) and session_id.startswith("ses"):
            self.sessions.setdefault(session_id, step.created)

    # Events

    def apply(self, event: Json) -> None:
        session_id = reader.session_of(event)
        if session_id is None or session_id not in self.sessions:
            return
        subject, _, change = event["type"].removeprefix("session.").partition(".")
        data = event["data"]
        self.model_outputs += change.endswith("delta")
        if news := reader.request_news(event):
            self._request_news.append(news)
        elif subject == "created":
            self.adopt(data["sessionID"], session_id, event["created"])
        elif (subject, change) == ("step", "started"):
            message = {"id": data["assistantMessageID"], "agent": data["agent"], "model": data["model"]}
            self._place_event(session_id, event, "assistant", message)
        elif subject == "compaction":
            self._compaction_event(session_id, change, event)
        elif step := self._steps.get(data.get("assistantMessageID", "")):
            self._step_event(step, subject, change, event)
        elif session_id != self.session_id:
            return
        elif subject == "inbox":
            self._inbox_event(change, event)
        elif subject == "synthetic":
            self._place_event(session_id, event, "synthetic", {})
        elif subject == "execution" and change != "started":
            self._place_event(session_id, event, "idle", {"outcome": change, "error": data.get("error")})

    def _place_event(self, session_id: str, event: Json, kind: str, fields: Json) -> None:
        """Place the message that an event adds. Unless the event names it, its id is made from the event's."""
        if self.delivered and event["created"] < self.delivered[self.prompts[0]]["time"]["created"]:
            return
        id = f"msg_{event['id'].removeprefix('evt_')}"
        self._place(session_id, {"id": id, "type": kind, "time": {"created": event["created"]}} | fields)

    def _inbox_event(self, change: str, event: Json) -> None:
        id = event["data"]["inboxID"]
        if change == "enqueued":
            self.note_waiting(id, event["data"]["item"], event["created"])
        elif change == "cancelled" and id == self._prompt_id and id not in self.delivered:
            self._is_withdrawn, self.end_error = True, _INTERRUPTED
        elif change == "delivered" and id not in self._placed and (self.delivered or id in self.prompts):
            item = self._inbox[id]  # If the item is not known, the `KeyError` has the stored messages read.
            if item["type"] in ("user", "synthetic"):
                self._place_event(self.session_id, event, item["type"], item["payload"] | {"id": id})

    def _compaction_event(self, session_id: str, change: str, event: Json) -> None:
        data = event["data"]
        if change == "started":
            self._place_event(session_id, event, "compaction", {"id": data["inputID"]} if "inputID" in data else {})
            return
        step, status = self._summaries.get(session_id), {"ended": "completed", "failed": "failed"}.get(change)
        if step and status and event["created"] / 1000 >= step.created:
            self._update_summary(step, step.raw | data | {"status": status, "summary": data.get("text", "")})

    def _step_event(self, step: SessionStep, subject: str, change: str, event: Json) -> None:
        data = event["data"]
        if subject in ("text", "reasoning"):
            passage = _passage(step, subject, data["ordinal"])
            if change == "started":
                passage.begin()
            elif change == "delta":
                self._say(step, passage, passage.add(data["delta"]), event)
            elif change == "ended":
                self._say(step, passage, passage.end(data["text"]), event)
        elif subject == "tool":
            self._tool_event(step, change, event)
        elif subject == "step" and change in ("ended", "failed"):
            self._complete(step, data, event)
        elif subject == "retry":
            self._note_retry(step, data, event)

    def _tool_event(self, step: SessionStep, change: str, event: Json) -> None:
        data, now = event["data"], event["created"]
        if change == "input.started":
            block = {"type": "tool", "id": data["id"], "name": data["name"], "time": {"created": now}}
            return self._update_call(step, block | {"state": {"status": "streaming", "input": ""}}, event)
        block = step.blocks[data["id"]]
        state, times = block["state"], block["time"]
        if change == "input.delta" and state["status"] == "streaming":
            self._stream_input(step, block, state["input"] + data["delta"], event)
        elif change == "progress":
            if block["name"] == "subagent":
                self._follow_sub_agent(step, data["metadata"].get("sessionID"))
        elif change == "called":
            changes = {"state": {"status": "running", "input": data["input"]}, "time": times | {"ran": now}}
            self._update_call(step, block | changes | {"executed": data["executed"]}, event)
        elif change in ("success", "failed"):
            result = {name: data[name] for name in ("content", "metadata", "error") if name in data}
            given = {} if state["status"] == "streaming" else state["input"]
            result |= {"status": "completed" if change == "success" else "error", "input": given}
            self._update_call(step, block | {"state": result, "time": times | {"completed": now}}, event)

    def _stream_input(self, step: Step, block: Json, so_far: str, event: Json) -> None:
        """Announce the input that a call has gained."""
        sent, block["state"]["input"] = whole_characters(block["state"]["input"])[0], so_far
        if step.speaks and (gained := whole_characters(so_far)[0][len(sent) :]):
            self._events.append(ToolInputDelta(reader.call_id(step.id, block), gained, event))


def _passage(step: Step, kind: str, ordinal: int) -> Passage:
    return step.passages.setdefault(f"{kind} {ordinal}", Passage(kind))
