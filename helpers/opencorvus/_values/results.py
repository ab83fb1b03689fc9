"""The result of a run, and its parts."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from attrs import astuple, field, frozen

from .approvals import Denial
from .checks import Check
from .plain import Plain
from .wire import Json

if TYPE_CHECKING:
    import typing_extensions

    Output = typing_extensions.TypeVar("Output", default=Any)
else:
    Output = TypeVar("Output")


@frozen
class Usage(Plain):
    """Tokens, each counted under one kind only, and their cost in dollars. A model with no price costs 0."""

    input_tokens: int = 0
    output_tokens: int = 0
    reasoning_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    cost: float = 0.0

    @property
    def total_tokens(self) -> int:
        cached = self.cache_read_tokens + self.cache_write_tokens
        return self.input_tokens + self.output_tokens + self.reasoning_tokens + cached

    def _facts(self) -> list[str]:
        return [f"{self.total_tokens:,} tokens", f"${self.cost:.4f}"]

    def __add__(self, other: Usage) -> Usage:
        return Usage(*(mine + theirs for mine, theirs in zip(astuple(self), astuple(other), strict=True)))


@frozen
class ContextUsage(Plain):
    """How full the model's context was, in tokens. `limit` is its whole window, or None if the server does not know."""

    used: int = 0
    limit: int | None = None


class CallOrigin(NamedTuple):
    """Where a tool call comes from, in the same terms for every server. It is for the SDK's own use.

    Attributes:
        tool: The tool's name on the server. Unlike `ToolCall.name`, a Python tool's name has its prefix here.
        call_id: The model's id for the call. Some models give several calls one id.
        step_id: The model call that made it.
        started: When it began, in seconds since the epoch, by the server's clock. It is 0 if that is not known.
        denial: The reason for which it was denied, if the server has stored it as denied.
        written_paths: The files that a file tool says it wrote. Its input does not show what a hook changed.
        sub_agent: The session to which it delegated, if the server names it.
        changed_lines: How many lines a file tool says it added and removed, including those that a formatter changed.
    """

    tool: str = ""
    call_id: str = ""
    step_id: str = ""
    started: float = 0.0
    ended: float | None = None
    denial: str | None = None
    written_paths: tuple[str, ...] = ()
    sub_agent: str | None = None
    changed_lines: int = 0

    @property
    def key(self) -> tuple[str, str]:
        """The ids by which an approval names its call."""
        return self.step_id, self.call_id


@frozen
class ToolCall(Plain):
    """One use of a tool. `error` is set when `status` is `error`, and `output` when it is `completed`.

    Attributes:
        exit_code: The exit code of a command, whose call is `completed` whatever the code is. It is None for other
            tools, and for a command that has not exited by itself.
    """

    id: str
    name: str
    input: Json
    status: Literal["running", "completed", "error"]
    output: str | None
    error: str | None
    session_id: str
    raw: Json = field(repr=False, eq=False)
    exit_code: int | None = field(default=None, kw_only=True)
    origin: CallOrigin = field(default=CallOrigin(), kw_only=True, repr=False, eq=False)


@frozen
class Todo(Plain):
    """An entry of the agent's plan. `status` is `pending`, `in_progress`, `completed` or `cancelled`."""

    content: str
    status: str
    priority: str | None = None


@frozen
class Source(Plain):
    """A page, file or document that the answer cites."""

    title: str | None
    url: str | None
    path: str | None
    raw: Json = field(repr=False, eq=False)


@frozen
class RunResult(Plain, Generic[Output]):
    """The outcome of a run.

    Attributes:
        id: The id of the prompt's message, which is also the turn's id in the thread's history.
        text: All that the agent said, as `text_stream` gave it. A reply that broke off and was repeated is left out.
        final_text: What it said in its last step.
        tool_calls: The thread's own calls, in order. Those of sub-agents are only events.
        usage: The sum of every model call, those of sub-agents included.
        steps: How many model calls began, those of sub-agents included.
        model: The `provider/model` of the last step.
        output: The validated value, when the run had `output=`.
        context: How full the context was after its last step, before any summary that followed.
        duration: The seconds from the call that started or attached the run to its end, including any waiting.
        checks: The checks of `until=`, in the order in which they ran.
    """

    id: str
    thread_id: str
    text: str
    final_text: str
    reasoning: str
    tool_calls: list[ToolCall]
    usage: Usage
    steps: int
    model: str | None
    todos: list[Todo]
    sources: list[Source]
    denied: list[Denial]
    output: Output
    context: ContextUsage = ContextUsage()
    duration: float = field(default=0.0, kw_only=True, eq=False)
    checks: list[Check] = field(factory=list, kw_only=True)

    def _repr_html_(self) -> str:
        text = self.text if self.output is None else f"{self.text}\n{self.output!r}".lstrip()
        facts = [self.model or "", f"steps: {self.steps}", f"tool calls: {len(self.tool_calls)}"]
        facts += [f"denied: {len(self.denied)}" * bool(self.denied), *self.usage._facts()]
        return as_html(text, facts, [f"{call.status}: {call.name} {call.input}" for call in self.tool_calls])


def as_html(text: str, facts: Sequence[str], details: Sequence[str] = ()) -> str:
    """Show a result in a notebook: its text, a line of facts under it, and a list that opens from that line.

    What a model wrote stays text, because an image in Markdown could send data to another host.
    """
    body = f'<div style="white-space: pre-wrap">{escape(text)}</div>'
    line = f"<small>{escape(' · '.join(filter(None, facts)))}</small>"
    items = "".join(f"<li><code>{escape(detail[:200])}</code></li>" for detail in details)
    return body + (f"<details><summary>{line}</summary><ul>{items}</ul></details>" if items else line)
