"""One model call and the text that it streams."""

from __future__ import annotations

from attrs import define, field

from .._backends.passages import Passage
from .._values.wire import Json


@define(eq=False)
class Step:
    """An assistant message.

    Attributes:
        speaks: False for a sub-agent's, for a summary, and for what the server has the model say after its answer.
        summary: Whether it compacts the thread's history.
        attempts: The ids of its `step-start` parts. A server repeats a failed model call in the same message.
        given_up: The passages of all but the newest attempt.
        calls: The ids of the tool parts whose results the model waits for.
        tokens: The size of the context at its end.
        ends_history: Whether it is a summary that the server leaves as the last message of the next request.
    """

    info: Json
    speaks: bool
    passages: dict[str, Passage] = field(factory=dict)
    summary: bool = False
    attempts: set[str] = field(factory=set)
    given_up: set[str] = field(factory=set)
    calls: set[str] = field(factory=set)
    tokens: int = 0
    ends_history: bool = False
    ended: bool = False
    reason: str | None = None

    @property
    def model(self) -> str:
        return f"{self.info.get('providerID')}/{self.info.get('modelID')}"

    @property
    def finish(self) -> str | None:
        return self.info.get("finish") or self.reason

    @property
    def error(self) -> Json | None:
        return self.info.get("error")

    @property
    def completed(self) -> bool:
        return bool(self.info.get("time", {}).get("completed"))

    @property
    def called_tools(self) -> bool:
        return bool(self.calls)

    @property
    def is_answer(self) -> bool:
        """Whether the model had nothing more to do."""
        return self.finish == "stop" and not (self.error or self.calls)

    @property
    def goes_on(self) -> bool:
        """Whether another model call follows this one, unless something stops the turn."""
        if self.error:
            return self.error.get("name") == "ContextOverflowError"  # the server then compacts the history
        return self.called_tools or self.finish in (None, "tool-calls", "unknown")

    def begin_attempt(self, part_id: str) -> None:
        if self.attempts and part_id not in self.attempts:
            self.given_up.update(self.passages)
        self.attempts.add(part_id)

    def is_postscript(self, part: Json) -> bool:
        """Whether a text part is a note that the server added when the step was over."""
        start = (part.get("time") or {}).get("start", 0)
        return (
            self.ended
            and self.completed
            and part["id"] not in self.passages
            and start >= self.info["time"]["completed"]
        )

    def text(self, kind: str = "text") -> str:
        """What the step said in its last attempt."""
        passages = [each for id, each in list(self.passages.items()) if each.kind == kind and id not in self.given_up]
        return "".join(passage.text for passage in passages if passage.ended or passage is passages[-1])


def is_awaited(part: Json) -> bool:
    """Whether a tool part is a call whose result the server owes the model. A broken reply leaves half a call."""
    state = part["state"]
    is_half = state["status"] == "pending" or (state.get("metadata") or {}).get("interrupted")
    return not (is_half or (part.get("metadata") or {}).get("providerExecuted"))
