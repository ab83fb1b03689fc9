"""The events of a run. Each event has a `type`, and `raw`: the server's JSON that caused it."""

from __future__ import annotations

from typing import ClassVar, Literal, NamedTuple

from attrs import field, frozen

from .approvals import ApprovalRequest, QuestionRequest
from .checks import Check
from .plain import Event
from .results import Todo, ToolCall, Usage
from .wire import Json


@frozen
class TextDelta(Event):
    """More of the answer."""

    type: ClassVar[Literal["text"]] = "text"
    text: str
    raw: Json = field(repr=False)


@frozen
class ReasoningDelta(Event):
    """More of the model's thinking."""

    type: ClassVar[Literal["reasoning"]] = "reasoning"
    text: str
    raw: Json = field(repr=False)


@frozen
class ToolInputDelta(Event):
    """More JSON text of a call's input, before the tool's name is known. `id` is the later `ToolCall.id`.

    It is a preview: the server stops sending it when the call starts, and `ToolStarted` has the whole input.
    """

    type: ClassVar[Literal["tool_input"]] = "tool_input"
    id: str
    text: str
    raw: Json = field(repr=False)


@frozen
class ToolStarted(Event):
    """The model called a tool. The call may still need approval."""

    type: ClassVar[Literal["tool_started"]] = "tool_started"
    call: ToolCall
    raw: Json = field(repr=False)


@frozen
class ToolFinished(Event):
    """A tool call completed or failed."""

    type: ClassVar[Literal["tool_finished"]] = "tool_finished"
    call: ToolCall
    raw: Json = field(repr=False)


@frozen
class TodoProgress(Event):
    """The agent changed its plan."""

    type: ClassVar[Literal["todo"]] = "todo"
    todos: list[Todo]
    raw: Json = field(repr=False)

    @property
    def done(self) -> int:
        return sum(todo.status == "completed" for todo in self.todos)

    @property
    def total(self) -> int:
        """How many entries there are, without the cancelled ones."""
        return sum(todo.status != "cancelled" for todo in self.todos)

    @property
    def current(self) -> str | None:
        """What the agent is working on."""
        return next((todo.content for todo in self.todos if todo.status == "in_progress"), None)


@frozen
class ModelRetry(Event):
    """A model call failed, and the server will try again at `next_at`, in seconds since the epoch."""

    type: ClassVar[Literal["retry"]] = "retry"
    attempt: int
    message: str
    next_at: float
    raw: Json = field(repr=False)


@frozen
class ModelFallback(Event):
    """A provider failed, and the run goes on with `model`."""

    type: ClassVar[Literal["fallback"]] = "fallback"
    model: str
    message: str
    raw: Json = field(repr=False)


class UsageOrigin(NamedTuple):
    """The ids of a report of usage and of its step. A step that the server repeats has several reports."""

    id: str = ""
    step_id: str = ""


@frozen
class UsageUpdate(Event):
    """A model call ended. `step` is its own usage, and `total` that of the run so far."""

    type: ClassVar[Literal["usage"]] = "usage"
    step: Usage
    total: Usage
    raw: Json = field(repr=False)
    origin: UsageOrigin = field(default=UsageOrigin(), kw_only=True, repr=False, eq=False)


@frozen
class Compaction(Event):
    """The server replaced the older history with `summary`, for the model only. `usage` is what writing it took."""

    type: ClassVar[Literal["compaction"]] = "compaction"
    summary: str
    usage: Usage
    raw: Json = field(repr=False)


@frozen
class CheckFinished(Event):
    """The check of `until=` has run. If it has failed and attempts are left, the agent goes on."""

    type: ClassVar[Literal["check"]] = "check"
    check: Check
    raw: Json = field(repr=False, factory=dict)


@frozen
class EventsDropped(Event):
    """The reader fell too far behind and missed `count` events. No text of the answer is among them."""

    type: ClassVar[Literal["dropped"]] = "dropped"
    count: int
    raw: Json = field(repr=False, factory=dict)


@frozen
class Reset(Event):
    """The run could not place the reader's cursor, so it starts over. Clear what was shown of it."""

    type: ClassVar[Literal["reset"]] = "reset"
    raw: Json = field(repr=False, factory=dict)


RunEvent = (
    TextDelta
    | ReasoningDelta
    | ToolInputDelta
    | ToolStarted
    | ToolFinished
    | TodoProgress
    | ApprovalRequest
    | QuestionRequest
    | ModelRetry
    | ModelFallback
    | UsageUpdate
    | Compaction
    | CheckFinished
    | EventsDropped
    | Reset
)
