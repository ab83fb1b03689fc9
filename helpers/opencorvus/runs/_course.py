"""Which user messages make up one run, and which of the steps after them is its answer. It does no I/O."""

from __future__ import annotations

import math

from .._values.wire import Json
from ._steps import Step

CONTINUATION = "opencorvus_sdk_continuation"
STEERING = "opencorvus_sdk_steering"
_SERVERS_CONTINUATION = "compaction_continue"


def is_marked(part: Json, mark: str) -> bool:
    return bool((part.get("metadata") or {}).get(mark))


def continues_turn(part: Json) -> bool:
    """Whether a user message with this part belongs to the turn before it.

    The SDK writes one to steer a turn or to let it go on. OpenCode writes one to compact the history, and one more
    after that.
    """
    return part["type"] == "compaction" or is_marked(part, CONTINUATION) or is_marked(part, _SERVERS_CONTINUATION)


def repeats_prompt(part: Json) -> bool:
    """Whether the next user message may be OpenCode's copy of the prompt, which has no mark."""
    return part["type"] == "compaction" and bool(part.get("overflow"))


class Course:
    """The run's user messages in the thread's own session.

    Attributes:
        prompts: The run's prompt, then any that the SDK or the server added to it.
        stored: The user messages that the server is known to have, by id.
        last: The newest step since the SDK last prompted. None again when the server adds a message.
        spoke: The newest such step that speaks.
        answer: The step that was a whole answer when the server began to compact. No later step speaks.
        summaries: The steps since then that compact the history.
        compacting: Whether a summary is due or is the newest step.
        steering: The messages that steer the run, stored or not.
        uninstructed: Whether the server went on after a summary without the prompt's `system`.
    """

    def __init__(self) -> None:
        self.prompts: list[str] = []
        self.stored: dict[str, Json] = {}
        self.steering: set[str] = set()
        self._heard_until = -math.inf
        self._start(None)

    def _start(self, prompt_id: str | None) -> None:
        self.last: Step | None = None
        self.spoke: Step | None = None
        self.answer: Step | None = None
        self.summaries: list[Step] = []
        self.compacting = self.uninstructed = False
        self._prompt_id = prompt_id
        self._later_prompts: list[str] = []
        self._next_is_ours = False

    @property
    def overtaken(self) -> bool:
        """Whether somebody else's prompt came after this run's."""
        return bool(self._later_prompts)

    @property
    def is_steered(self) -> bool:
        """Whether a message that steers the run has not reached the model."""
        return not all(map(self.has_heard, self.steering))

    def has_heard(self, message_id: str) -> bool:
        """Whether a step has begun that was given this user message."""
        return _created(self.stored.get(message_id)) <= self._heard_until

    def expect(self, prompt_id: str) -> None:
        """Follow the answer to this user message."""
        self.prompts.append(prompt_id)
        self._start(prompt_id)

    def _user_message(self, info: Json) -> None:
        if info["id"] in self.stored:
            return
        self.stored[info["id"]] = info
        prompt = self.stored.get(self._prompt_id or "")
        if info["id"] not in self.prompts and info["time"]["created"] >= _created(prompt):
            if info["id"] in self.steering:
                self.prompts.append(info["id"])
            elif self._next_is_ours:
                self.prompts.append(info["id"])
                self.last, self._next_is_ours = None, False
            else:
                self._later_prompts.append(info["id"])

    def _user_part(self, part: Json) -> None:
        id, steers = part["messageID"], is_marked(part, STEERING)
        if id in self._later_prompts[: None if steers else 1] and continues_turn(part):
            self._later_prompts.remove(id)
            self.prompts.append(id)
            if part["type"] == "compaction":
                self._begin_compaction()
                self._next_is_ours = bool(part.get("auto")) and not self.answer
            if not steers:
                self.last = None
        if id not in self.prompts or id not in self.stored:
            return
        if steers and not self.has_heard(id):
            self.steering.add(id)
            self.answer = None
        elif is_marked(part, _SERVERS_CONTINUATION) and id == self.prompts[-1] and not self.answer:
            had = self.stored.get(self._prompt_id or "", {}).get("system")
            self.uninstructed |= bool(had) and not self.stored[id].get("system")

    def _begin_compaction(self) -> None:
        self.compacting = True
        if self.spoke and self.spoke.is_answer and not self.is_steered:
            self.answer = self.spoke

    def _own_step(self, info: Json) -> Step:
        """Place a new step whose parent is one of `prompts`."""
        parent, summary = info["parentID"], info.get("agent") == "compaction"
        is_current = parent in self.prompts[self.prompts.index(self._prompt_id) :] if self._prompt_id else False
        if summary and is_current:
            self._begin_compaction()
        step = Step(info, speaks=not (summary or self.answer), summary=summary)
        if not summary and parent in self.stored:
            self._heard_until = max(self._heard_until, _created(self.stored[parent]))
        if is_current:
            self.last, self.compacting = step, summary
            self.spoke = step if step.speaks else self.spoke
            self.summaries += [step] * summary
        return step


def _created(info: Json | None) -> float:
    return info["time"]["created"] if info else math.inf
