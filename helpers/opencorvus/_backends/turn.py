"""One run's turn, in the same terms for every server. Nothing here does I/O.

A backend's subclass reads its server's events and stored messages. Each fact counts once, however often it is seen.
That is all that recovery needs: after a lost connection, the turn is given what the server has stored.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from attrs import define, field

from .._values.approvals import Denial
from .._values.checks import FEEDBACK_START, Check, CheckRecord
from .._values.events import (
    ModelRetry,
    ReasoningDelta,
    RunEvent,
    TextDelta,
    TodoProgress,
    ToolFinished,
    ToolStarted,
    UsageOrigin,
    UsageUpdate,
)
from .._values.results import ContextUsage, RunResult, Source, Todo, ToolCall, Usage
from .._values.wire import Json
from .passages import Passage
from .values import PromptReply, PromptSettings, RequestClosed, ServerRequest, ThreadStatus

if TYPE_CHECKING:
    from .._values.history import Item
    from .._values.models import Model

PAUSED = "paused"
"""The `finish` of a step after which the provider waits to be called again, where the server does not do that."""


class StepError(NamedTuple):
    """Why a model call failed.

    Attributes:
        name: The server's name for the kind of error.
        status: The HTTP status of the provider's reply.
        is_abort: Whether somebody interrupted the call.
        is_outage: Whether the provider is down or refuses the region, so that another provider may work.
        is_overflow: Whether the history was too long. The server then summarises it and goes on.
        is_denial: Whether the error only says that a request of the agent's was denied.
        is_broken_reply: Whether the reply ended with no finish reason that the server knows.
    """

    name: str
    message: str
    status: int | None = None
    is_abort: bool = False
    is_outage: bool = False
    is_overflow: bool = False
    is_denial: bool = False
    is_broken_reply: bool = False


@define(eq=False)
class Step:
    """One model call.

    Attributes:
        created: When it began, in seconds since the epoch, by the server's clock.
        speaks: Whether its text is part of the answer. It is False for a sub-agent's step, for a summary, and for what
            the server has the model say after its answer.
        summary: Whether it compacts the thread's history.
        model: As `provider/model`.
        finish: Why the reply ended: `stop`, `tool-calls`, `length`, `unknown`, or a provider's own word.
        ended: Whether the model's reply has ended, so that its usage is known.
        completed: Whether the server is done with the step, including its tool calls.
        given_up: The ids of the passages from attempts that the server has repeated.
        calls: The ids of the tool calls whose results the model waits for.
        tokens: The size of the context at its end.
        round: The turn's `round` when it began.
        steers_heard: How many messages from `steer` and failed checks the model had been given when it began.
        directory: The folder from which the server resolves the paths in its calls, if the server says so.
        raw: The server's JSON, which only the backend reads.
    """

    id: str
    session_id: str
    created: float
    speaks: bool
    summary: bool = False
    model: str | None = None
    finish: str | None = None
    error: StepError | None = None
    ended: bool = False
    completed: bool = False
    passages: dict[str, Passage] = field(factory=dict)
    given_up: set[str] = field(factory=set)
    calls: set[str] = field(factory=set)
    usage: Usage = field(factory=Usage)
    tokens: int = 0
    round: int = 0
    steers_heard: int = 0
    directory: str | None = None
    raw: Json = field(factory=dict)

    @property
    def is_answer(self) -> bool:
        """Whether the model had nothing more to do."""
        return self.finish == "stop" and not (self.error or self.calls)

    @property
    def goes_on(self) -> bool:
        """Whether another model call follows this one, unless something stops the turn."""
        if self.error:
            return self.error.is_overflow
        return bool(self.calls) or self.finish in (None, "tool-calls", "unknown")

    def text(self, kind: str = "text") -> str:
        """What the step said, or with `reasoning` what it thought, in its last attempt."""
        passages = self._kept(kind)
        return "".join(passage.text for passage in passages if passage.ended or passage is passages[-1])

    def streamed_text(self) -> str:
        """The text of its last attempt, exactly as the run's events gave it."""
        return "".join(piece for passage in self._kept("text") for piece in passage.pieces)

    def _kept(self, kind: str) -> list[Passage]:
        return [each for id, each in list(self.passages.items()) if each.kind == kind and id not in self.given_up]


class Turn(ABC):
    """All that is known of one run: its prompts, their steps, and the sub-agents that those steps started.

    Attributes:
        sessions: The thread and its sub-agents, each with the time before which its messages are another run's.
        prompts: The ids of the run's prompt, and then of the messages that the SDK or the server added to it.
        stored: The thread's user messages that the server is known to have, with the time of each.
        continuations: The text of each message with which the SDK let the turn go on, by id, whichever client sent it.
        steering: The ids of the messages that steer the run, whether or not they are stored.
        announced: How many such messages there will be, according to a client that holds one until the turn ends.
        round: How many times the turn has been prompted, by this client or through another client's continuation.
        last: The newest step since the turn was last prompted. It is None again when the server adds a message.
        spoke: The newest such step that speaks.
        answer: The step that was a whole answer when the server began to compact. No later step speaks.
        compacting: Whether a summary is due, or is the newest step.
        idle: Whether the newest status says that the thread is at rest.
        rested: Whether an event has said so since the last prompt. Only a prompt that does not block needs this.
        retry: The newest model call of this round that the server means to repeat.
        rejection: Why the server refused the last prompt, if an event said so in place of an error reply.
        cause: The newest error that the server reported outside a step.
        end_error: The error with which the server says that this round has ended, on a server that records that.
        check_record: The stored record of its checks, or None if it needs no check.
        model_outputs: A number that grows whenever a model of the run sends anything.
    """

    def __init__(self, session_id: str, models: Mapping[str, Model]) -> None:
        self.session_id = session_id
        self.sessions: dict[str, float] = {session_id: 0}
        self.prompts: list[str] = []
        self.stored: dict[str, float] = {}
        self.continuations: dict[str, str] = {}
        self.steering: set[str] = set()
        self.announced = 0
        self.round = 0
        self.steps: dict[str, Step] = {}
        self.calls: dict[str, ToolCall] = {}
        self.usage = Usage()
        self.last: Step | None = None
        self.spoke: Step | None = None
        self.answer: Step | None = None
        self.compacting = self.idle = self.rested = False
        self.retry: ModelRetry | None = None
        self.rejection: str | None = None
        self.cause: str | None = None
        self.end_error: StepError | None = None
        self.check_record: CheckRecord | None = None
        self.model_outputs = 0
        self._models = models
        self._events: list[RunEvent] = []
        self._request_news: list[ServerRequest | RequestClosed] = []
        self._todos: list[Todo] = []
        self._sources: dict[str, Source] = {}
        self._counted: set[str] = set()
        self._overwritten: set[str] = set()
        self._announced_retry: object = None

    # What a run tells the turn

    def expect(self, prompt_id: str) -> None:
        """Follow the answer to this user message."""
        self.prompts.append(prompt_id)
        self._begin_round()
        self.last = self.spoke = self.answer = None
        self.compacting = self.idle = self.rested = False
        self.rejection = None

    @abstractmethod
    def apply(self, event: Json) -> None:
        """Take the next event of the server's stream. A malformed one raises `LookupError` or `TypeError`."""

    def note_reply(self, reply: PromptReply) -> None:  # noqa: B027
        """Take the reply to a prompt that blocks."""

    def note_checks(self, record: CheckRecord) -> None:
        """Take a record of the turn's checks, unless a later one is known."""
        if self.check_record is None or len(record.checks) > len(self.checks):
            self.check_record = record

    def note_gap(self) -> None:
        """Record that events were lost."""
        for step in self.steps.values():
            for passage in step.passages.values():
                passage.intact = False

    def note_status(self, session_id: str, status: ThreadStatus) -> None:
        """Take a session's status, from an event or from a request."""
        is_own = session_id == self.session_id
        if is_own:
            self.idle = not status.is_busy
            self.cause = self.cause or status.error
        retry = status.retry
        if retry and self.steps and self._announced_retry != (attempt := (session_id, retry.next_at)):
            self._announced_retry = attempt
            self.retry = ModelRetry(retry.attempt, (is_own and self.cause) or retry.message, retry.next_at, retry.raw)
            self._events.append(self.retry)

    # What a run asks the turn

    @property
    def checks(self) -> list[Check]:
        """The checks that have run. `Check.after_step` counts the steps that speak."""
        return list(self.check_record.checks) if self.check_record else []

    def take_events(self) -> list[RunEvent]:
        """The events for the run's readers that have come since the last call."""
        events, self._events = self._events, []
        return events

    def take_request_news(self) -> list[ServerRequest | RequestClosed]:
        """The approvals and questions that were opened or closed since the last call."""
        news, self._request_news = self._request_news, []
        return news

    @property
    @abstractmethod
    def overtaken(self) -> bool:
        """Whether somebody else's prompt came after this run's."""

    @abstractmethod
    def has_heard(self, message_id: str) -> bool:
        """Whether a step has begun that was given this user message."""

    @abstractmethod
    def prompt_settings(self) -> PromptSettings:
        """The settings with which a further prompt goes on as the turn's first prompt did."""

    @property
    def is_over(self) -> bool:
        """Whether the server has recorded that it is done with the last prompt, so that nobody need ask it."""
        return False

    @property
    def awaits_prompt(self) -> bool:
        """Whether the last prompt has not reached the thread's history, and the server would keep a copy only once."""
        return False

    @property
    def awaits_first_step(self) -> bool:
        """Whether the model is being called for the last prompt, although the server has reported no step yet."""
        return False

    @property
    def is_steered(self) -> bool:
        """Whether a message that steers the run has yet to reach the model."""
        return not all(map(self.has_heard, self.steering))

    @property
    def lost_context(self) -> bool:
        """Whether the server, after a summary, calls the model needlessly or without what the model must know."""
        return False

    @property
    def ended_early(self) -> bool:
        """Whether a turn that the server ended after tool calls would go on if it were prompted."""
        return False

    @property
    def needs_abort(self) -> bool:
        """Whether a call of this round failed in a way that every later call will too, until the thread is aborted."""
        return False

    def owns(self, request: ServerRequest) -> bool:
        """Whether an approval or a question comes from this run's work."""
        if request.call:
            return request.call[0] in self.steps
        return request.session_id in self.sessions and bool(self.steps) and not self.overtaken

    def call_for(self, request: ServerRequest) -> ToolCall | None:
        """The open call that an approval is for. It is None until that is known, or if several calls share its id."""
        calls = [call for call in self.calls.values() if call.status == "running" and call.origin.key == request.call]
        if any(call.id in self._overwritten for call in calls):
            return None
        return calls[0] if calls and all((c.name, c.input) == (calls[0].name, calls[0].input) for c in calls) else None

    def calls_since_steering(self) -> list[ToolCall]:
        """The thread's own calls from the steps that had the newest message from `steer` or failed check."""
        heard = {step.id: step.steers_heard for step in list(self.steps.values()) if step.session_id == self.session_id}
        newest = max(heard.values(), default=0)
        return [call for call in list(self.calls.values()) if heard.get(call.origin.step_id) == newest]

    def result(self, denied: Iterable[Denial] = (), output: Any = None) -> RunResult[Any]:
        spoken = [step for step in list(self.steps.values()) if step.speaks]
        last = spoken[-1] if spoken else None
        measured = next((step for step in reversed(spoken) if step.tokens), last)
        model = self._models.get(measured.model or "") if measured else None
        return RunResult(
            id=self.prompts[0] if self.prompts else "",
            thread_id=self.session_id,
            text="".join(step.streamed_text() for step in spoken if step is last or not self._was_replaced(step)),
            final_text=self._final_text(spoken),
            reasoning="".join(step.text("reasoning") for step in spoken),
            tool_calls=[call for call in list(self.calls.values()) if call.session_id == self.session_id],
            usage=self.usage,
            steps=len(self.steps),
            model=last.model if last else None,
            todos=self._todos,
            sources=list(self._sources.values()),
            denied=list(denied),
            output=output,
            checks=self.checks,
            context=ContextUsage(measured.tokens, model.context_limit if model else None)
            if measured
            else ContextUsage(),
        )

    # What a backend's subclass builds on

    def _was_replaced(self, step: Step) -> bool:
        """Whether a step that is not the last one broke off, so that a later step gave its answer again."""
        return not step.calls and bool(step.error or step.finish in ("unknown", "other", "error"))

    def _final_text(self, spoken: list[Step]) -> str:
        return spoken[-1].text() if spoken else ""

    def _begin_round(self) -> None:
        self.round += 1
        self.retry = self.cause = self.end_error = None

    def _add_step(self, step: Step) -> None:
        failed_checks = sum(text.startswith(FEEDBACK_START) for text in self.continuations.values())
        step.round, step.steers_heard = self.round, sum(map(self.has_heard, self.steering)) + failed_checks
        self.steps[step.id] = step

    def _say(self, step: Step, passage: Passage, text: str, raw: Json) -> None:
        """Announce text that a passage has gained."""
        self.model_outputs += bool(text)
        if text and step.speaks:
            self._events.append((TextDelta if passage.kind == "text" else ReasoningDelta)(text, raw))

    def _note_call(self, call: ToolCall, raw: Json) -> None:
        """Record a tool call's newest state. A call that has ended stays as it is."""
        known = self.calls.get(call.id)
        if known and known.status != "running":
            return
        self.calls[call.id] = call
        self.model_outputs += not known or call.status != "running"
        if not known:
            self._events.append(ToolStarted(call, raw))
        elif (known.name, known.input) != (call.name, call.input):  # The model gave two calls one id.
            self._overwritten.add(call.id)
        if call.status != "running":
            self._events.append(ToolFinished(call, raw))

    def _note_usage(self, step: Step, report_id: str, usage: Usage, raw: Json) -> None:
        """Record that a step's reply has ended. Each report counts once."""
        if report_id not in self._counted:
            self._counted.add(report_id)
            self.model_outputs += bool(usage.total_tokens)
            self.usage += usage
            step.usage += usage
            step.ended, step.tokens = True, usage.total_tokens
            self._events.append(UsageUpdate(usage, self.usage, raw, origin=UsageOrigin(report_id, step.id)))

    def _note_todos(self, todos: list[Todo], raw: Json) -> None:
        if todos != self._todos:
            self._todos = todos
            self._events.append(TodoProgress(todos, raw))


class UserMessage(NamedTuple):
    """A stored message from the user or from the SDK, without the notes that the SDK or the server added to it.

    Attributes:
        created: When it was stored, in seconds since the epoch.
        attachments: The names of its files.
    """

    role: Literal["prompt", "steering", "continuation"]
    text: str
    created: float
    attachments: list[str]

    @classmethod
    def of(cls, role: Literal["prompt", "steering"], items: Iterable[Item], created: float) -> UserMessage:
        items = list(items)
        text = "\n".join(item.text for item in items if item.type == "prompt")
        return cls(role, text, created, [item.text for item in items if item.type == "attachment"])


class StoredTurn(ABC):
    """One turn of a thread's history, without its sub-agents. It is decoded only as far as it is used.

    Attributes:
        id: The id of its prompt.
        created: When it was prompted, in seconds since the epoch.
        is_between_steps: Whether the server is known to be running it, although its newest step is complete.
        awaited_model: The model that has yet to answer its last message, on a server that records no refusal.
        lacks_model: Whether the server is known not to have that model.
    """

    id: str
    created: float
    is_between_steps = False
    awaited_model: str | None = None
    lacks_model = False

    @abstractmethod
    def calls(self) -> list[ToolCall]: ...

    @abstractmethod
    def replay(self) -> Turn:
        """The turn as a run would have seen it."""

    @abstractmethod
    def messages(self, turn: Turn) -> Iterator[UserMessage | Step]:
        """The user messages and the model calls, the oldest first. `turn` is the result of `replay`."""

    @abstractmethod
    def items(self, turn: Turn) -> Iterator[Item]:
        """What was said and done, the oldest first. `turn` is the result of `replay`."""
