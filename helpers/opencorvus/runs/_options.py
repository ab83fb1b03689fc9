"""The options of threads and runs, and their checks."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence, Set
from typing import Any, TypedDict

from .._core import checks
from .._policy.policy import Policy
from .._values.approvals import ApprovalHandler, QuestionHandler
from .._values.attachments import AttachmentLike
from .._values.hooks import AfterTool, BeforeTool
from .._values.results import RunResult
from .._values.wire import model_reference
from ._budget import Budget
from ._commands import check_line

Until = str | Callable[[RunResult[Any]], bool | str | Awaitable[bool | str]]
"""A shell line that must exit with 0, or a function of the result so far that returns True or feedback."""


class Handlers(TypedDict, total=False):
    """The handlers of an agent's requests. A run's come before its thread's, and those before the client's."""

    policy: Policy | None
    """What the agent may do without asking, and what it may not see. The rest goes to `on_approval`, or is denied."""
    on_approval: ApprovalHandler | None
    """Gets each `ApprovalRequest`, and returns True, False or a `Deny`. With no handler, requests are denied."""
    on_question: QuestionHandler | None
    """Gets each `QuestionRequest`, and returns one answer for each question, or None or a `Deny` to decline."""
    before_tool: BeforeTool | None
    """Gets each `ToolCall` before it runs or is approved, and returns None, a `Deny`, or a dict: the new input."""
    after_tool: AfterTool | None
    """Gets each finished `ToolCall` before the model does, and returns None, or a string: the new output."""


class ThreadOptions(Handlers, total=False):
    """Options of a thread."""

    model: str | None
    """As `provider/model`. The default is the server's."""
    mode: str | None
    """The server's agent, such as `plan`."""
    instructions: str | None
    """Replaces the system prompt."""
    append_instructions: str | None
    """Adds to the agent's own system prompt, or to `instructions`."""
    allowed_tools: Sequence[str] | None
    """The only tools of the server that the model sees. It is fixed when the thread starts."""
    tools: Iterable[Callable[..., Any]]
    """Python functions that the model may call without approval."""
    env: Mapping[str, str | None] | None
    """Variables for the commands of the agent and its sub-agents. None removes one. They are not stored."""
    stall_timeout: float | None
    """The default `stall_timeout` of its runs. It is not stored."""


class WatchOptions(Handlers, total=False):
    """Options that hold for an attached run too."""

    max_steps: int | None
    """The most model calls, those of sub-agents included."""
    timeout: float | None
    """Seconds from the call until the turn is aborted, time in the queue included."""
    budget: Budget | None
    """A limit in dollars or tokens, which other runs and tasks may share."""
    stall_timeout: float | None
    """Seconds without a byte from the model until the turn is aborted. The default is the thread's or the client's."""
    until: Until | None
    """A check that runs when the agent stops. If it fails, the agent gets its output and tries again."""
    max_attempts: int | None
    """How often the check may fail before the run raises `CheckFailedError`. The default is 3."""


class RunOptions(WatchOptions, total=False):
    """Options of a run."""

    model: str | None
    """As `provider/model`, for this run only. The default is the thread's."""
    variant: str | None
    """The model's thinking effort, such as `high`."""
    fallback_models: Sequence[str]
    """Models to go on with, in order, when a provider is down or refuses the region."""
    attachments: Iterable[AttachmentLike]
    """Paths, bytes, or pairs of a name and bytes."""
    idempotency_key: str | None
    """Makes the run safe to retry from any process: the thread's turn with this key is followed, if it has one."""
    enqueue_if_busy: bool
    """Wait for the thread's running turn, where the default is `TurnInProgressError`."""


def check_options(where: str, options: Mapping[str, Any], kind: type) -> None:
    """Refuse what the type checker would, and values that cannot work.

    `where` names the call in an error, and `kind` is the options' TypedDict.
    """
    checks.names(where, options, kind.__annotations__)
    for name, value in options.items():
        if name == "allow_dirty":
            checks.instance(name, value, bool, "True or False")
        elif value is None:
            continue
        elif name in ("allowed_tools", "fallback_models"):
            checks.instance(name, value, () if isinstance(value, str) else Sequence | Set, "a list of names")
        elif name in ("on_approval", "on_question", "before_tool", "after_tool"):
            checks.function(name, value)
        elif name in ("instructions", "append_instructions", "squad", "title", "request_id"):
            checks.text(name, value)
        elif name in ("max_steps", "max_attempts", "timeout", "stall_timeout"):
            checks.number(name, value, whole=name.startswith("max_"))
        elif name == "until" and not callable(value):
            checks.instance(name, value, str, "a shell line or a function")
            check_line(name, value)
        elif name == "env":
            check_environment(value)
        elif name == "policy":
            checks.instance(name, value, Policy, "a Policy")
        elif name == "budget":
            checks.instance(name, value, Budget, "a Budget, such as Budget(usd=5)")
        elif name == "model":
            model_reference(value)
    if options.get("max_attempts") is not None and options.get("until") is None:
        raise ValueError("max_attempts counts the attempts to pass a check, so it needs until=")
    for model in options.get("fallback_models") or ():
        model_reference(model)


def check_environment(env: Any) -> None:
    """The errors name no value, since it may be a secret."""
    if not isinstance(env, Mapping):
        raise TypeError(f"env must be a dict of variables, not a {type(env).__name__}")
    for name, value in env.items():
        if not (isinstance(name, str) and name) or "=" in name or "\0" in name:
            raise ValueError("env has a key that cannot be the name of a variable")
        if not isinstance(value, str | None):
            raise TypeError(f"env[{name!r}] must be a string or None, not a {type(value).__name__}")
        if value and "\0" in value:
            raise ValueError(f"env[{name!r}] has a NUL character, which no variable can hold")
