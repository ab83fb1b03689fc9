"""The one function that decides whether a tool call may run, and the one that decides what the model reads of it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from copy import deepcopy
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import evolve

from .._policy.policy import Policy, also_hiding, command_objection, hide_lists
from .._policy.secret_files import is_template
from .._policy.wording import what_passes
from .._values.approvals import (
    ApprovalHandler,
    ApprovalRequest,
    Defer,
    Deny,
    QuestionHandler,
    QuestionRequest,
    Request,
    wire_answers,
)
from .effects import Effects
from .hiding import Hiding
from .secret_reads import secrets_read, without_secrets

if TYPE_CHECKING:
    from .._core.io import IO
    from .._runtime import Runtime
    from .._values.hooks import AfterTool, BeforeTool
    from .._values.results import ToolCall
    from .._values.wire import Json

_HIDE = "Policy(hide=)"


class Permissions(NamedTuple):
    """The user's policy, handlers and hooks. Whatever they do not clearly allow is denied."""

    on_approval: ApprovalHandler | None = None
    on_question: QuestionHandler | None = None
    policy: Policy | None = None
    before_tool: BeforeTool | None = None
    after_tool: AfterTool | None = None

    @classmethod
    def of(cls, runtime: Runtime, options: Mapping[str, Any]) -> Permissions:
        """Take each from a call's options, or else from the client's. What the client hides stays hidden."""
        nearest = cls(*(options.get(name) or getattr(runtime.options, name) for name in cls._fields))
        return nearest._replace(policy=also_hiding(nearest.policy, hide_lists(runtime.options.policy)))

    @property
    def expects_approvals(self) -> bool:
        """Whether the user counts on being asked."""
        return bool(self.on_approval or self.policy)

    @property
    def hides_files(self) -> bool:
        return bool(self.policy and self.policy.hide)

    @property
    def plugin_option(self) -> str | None:
        """The name of the first option that works only through the plugin, or None if none is set."""
        options = {"before_tool": self.before_tool, "after_tool": self.after_tool, _HIDE: self.hides_files}
        return next((name for name, value in options.items() if value), None)


class Granted(NamedTuple):
    """A call or a question may go ahead.

    Attributes:
        input: The input with which a call is to run.
        answers: The answers to a question.
    """

    input: Json | None = None
    answers: list[list[str]] | None = None


class Refusal(NamedTuple):
    """A call, its output or a question is refused.

    Attributes:
        reason: The text for the model.
        option: The option that refused it.
        error: What a hook or a handler raised.
        warning: The text for the user, if the refusal was not their choice.
        is_deferred: Whether the handler left the request open. Where a request cannot wait, it is refused even so.
    """

    reason: str
    option: str = ""
    error: BaseException | None = None
    warning: str | None = None
    is_deferred: bool = False


class ProposedCall(NamedTuple):
    """A tool call as one checkpoint sees it.

    Attributes:
        for_hook: The call to show to `before_tool`, or None if the hook has seen it already.
        approval: The server's request for approval, or None at the plugin, which grants no approval.
        project: The task's project, if the call is a task's.
        can_filter_output: Whether the plugin will see the call's output.
        may_read_freely: Whether a policy lets the call read the project's files. A task asks even for that.
    """

    effects: Effects
    for_hook: ToolCall | None = None
    approval: ApprovalRequest | None = None
    project: str | None = None
    can_filter_output: bool = True
    may_read_freely: bool = False


async def decide(io: IO, permissions: Permissions, call: ProposedCall) -> Granted | Refusal:
    """Apply the hook, hiding, the policy and the handler to a call, in that order.

    A call comes here from the plugin, and again if the server asks for approval. The hook sees it only the first time.
    The later steps judge the input that the hook has left, which is the input that will run.
    """
    effects, policy, approval = call.effects, permissions.policy, call.approval
    if call.for_hook and permissions.before_tool:
        given = await _input_from_hook(io, permissions.before_tool, call.for_hook)
        if isinstance(given, Refusal):
            return given
        effects = evolve(effects, input=given)

    try:
        if policy and policy.hide:
            hiding = Hiding(policy, effects, call.project)
            if reason := await io.call(hiding.reason_to_deny, call.can_filter_output):
                return Refusal(reason, _HIDE)
        if approval is None:
            return Granted(effects.input)
        secrets = await io.call(secrets_read, policy, effects)
        if not secrets and _is_ordinary_read(call, approval, has_policy=bool(policy)):
            return Granted(effects.input)
        is_allowed: bool = await io.call(policy.allows, approval) if policy else False
        if is_allowed:
            return Granted(effects.input)
        if secrets and permissions.on_approval is None:
            reason = (
                f"{secrets[0].name} is a secret file. Reading it needs an on_approval handler or Policy(read=[...])."
            )
            warning = None if policy else f"The agent's request to use {effects.tool} was denied. {reason}"
            return Refusal(f"{reason} Go on without it.", "policy", warning=warning)
        if policy and permissions.on_approval is None:
            return Refusal(await io.call(_not_allowed, policy, approval), "policy")
    except Exception as error:
        return _failure("The policy could not judge this call's paths.", "policy", effects.tool, error)
    return await ask_handler(io, permissions, approval)


def _is_ordinary_read(call: ProposedCall, approval: ApprovalRequest, *, has_policy: bool) -> bool:
    """Whether an approval is for a read of the project that needs none."""
    effects = call.effects
    if effects.kind != "read" or approval.outside or not effects.is_local:
        return False
    # Defect: OpenCode takes every `.env.*` but `.env.example` for a secret.
    is_of_template = effects.tool == "read" and bool(effects.paths) and all(map(is_template, effects.paths))
    return is_of_template or (call.may_read_freely and has_policy)


async def ask_handler(io: IO, permissions: Permissions, request: Request) -> Granted | Refusal:
    """Put a request to its handler. This is the last step for a call, and the only step for a question."""
    option = "on_approval" if isinstance(request, ApprovalRequest) else "on_question"
    denied = f"The agent's request to use {request.tool} was denied, because"
    if (handler := getattr(permissions, option)) is None:
        reason = f"Nobody is there to answer: no {option} handler is set. Go on without this."
        return Refusal(reason, option, warning=f"{denied} no {option}= handler is set")
    try:
        return read_decision(request, await io.call(handler, request))
    except BaseException as error:  # Whatever was raised, the server must not be left waiting.
        return Refusal(f"The {option} handler failed.", option, error, f"{denied} {option} raised {error!r}")


def read_decision(request: Request, answer: object) -> Granted | Refusal:
    """Read what a handler returned."""
    if isinstance(answer, Defer):
        return Refusal("Nobody has approved this yet.", is_deferred=True)
    if isinstance(answer, Deny):
        return Refusal(str(answer.reason))
    if answer is False or (answer is None and isinstance(request, QuestionRequest)):
        return Refusal(Deny().reason)
    if isinstance(request, QuestionRequest):
        return Granted(answers=wire_answers(request.questions, answer))
    if answer is not True:
        raise TypeError(f"on_approval must return True, False, Deny(reason) or Defer(), not {answer!r}")
    return Granted(request.input)


async def output_for(
    io: IO, permissions: Permissions, call: ToolCall, effects: Effects, project: str | None
) -> str | Refusal:
    """The output that the model may read. Hidden and secret files are taken out before `after_tool` sees it."""
    text, option = call.output or "", _HIDE
    try:
        if permissions.policy and permissions.policy.hide:
            text = await io.call(Hiding(permissions.policy, effects, project).filtered, text)
        text = await io.call(without_secrets, permissions.policy, effects, text)
        if permissions.after_tool is None:
            return text
        option = "after_tool"
        answer: object = await io.call(permissions.after_tool, evolve(call, input=deepcopy(call.input), output=text))
        if answer is not None and not isinstance(answer, str):
            raise TypeError(f"after_tool must return None or a string, not a {type(answer).__name__}")
        return text if answer is None else answer
    except BaseException as error:
        reason = f"The call ran, but the {option} hook failed, so its output is withheld."
        return _failure(reason, option, call.name, error)


async def _input_from_hook(io: IO, hook: BeforeTool, call: ToolCall) -> Json | Refusal:
    try:
        # The hook gets a copy, so that only what it returns counts.
        answer: object = await io.call(hook, evolve(call, input=deepcopy(call.input)))
        if isinstance(answer, Deny):
            return Refusal(str(answer.reason), "before_tool")
        if answer is not None and not isinstance(answer, dict):
            raise TypeError(f"before_tool must return None, Deny(reason) or a dict, not {answer!r}")
        return call.input if answer is None else dict(json.loads(json.dumps(answer, allow_nan=False)))
    except BaseException as error:  # Whatever was raised, the server must not be left waiting.
        return _failure("The before_tool hook failed, so the call was denied.", "before_tool", call.name, error)


def _failure(reason: str, option: str, tool: str, error: BaseException) -> Refusal:
    return Refusal(reason, option, error, f"The agent's use of {tool} was blocked, because {option} raised {error!r}")


def _not_allowed(policy: Policy, request: ApprovalRequest) -> str:
    """The reason for a denial, which tells the model what it can do instead."""
    cause = command_objection(policy, request) if request.kind == "command" and policy.commands else None
    return " ".join(filter(None, ["The policy does not allow this.", cause, what_passes(policy, request.kind)]))
