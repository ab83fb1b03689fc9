"""From a request to a decision."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from .._backends import calls
from .._policy.policy import HIDDEN, Policy
from .._values.approvals import (
    ApprovalHandler,
    ApprovalRequest,
    Defer,
    Denial,
    Deny,
    QuestionHandler,
    QuestionRequest,
    Request,
    wire_answers,
)

if TYPE_CHECKING:
    from .._core.io import IO
    from .._runtime import Runtime
    from .._values.hooks import AfterTool, BeforeTool


class Granted(NamedTuple):
    """A request that may go ahead. A question has its `answers`."""

    answers: list[list[str]] | None = None


class Deferral(Denial):
    """A request that its handler left open. Where a request cannot wait, this is a denial like any other."""


class Decider(NamedTuple):
    """The user's policy, handlers and hooks. Whatever they do not clearly allow is denied."""

    on_approval: ApprovalHandler | None
    on_question: QuestionHandler | None
    policy: Policy | None = None
    before_tool: BeforeTool | None = None
    after_tool: AfterTool | None = None

    @classmethod
    def of(cls, runtime: Runtime, options: Mapping[str, Any]) -> Decider:
        """Those of a call's options, or else the client's."""
        return cls(*(options.get(name) or getattr(runtime.options, name) for name in cls._fields))

    @property
    def judges(self) -> bool:
        """Whether the user counts on being asked."""
        return bool(self.on_approval or self.policy)

    async def decide(self, io: IO, request: Request, warn: Callable[[str], object]) -> Granted | Denial:
        if self.policy and isinstance(request, ApprovalRequest):
            try:
                if touches_hidden(self.policy, request):
                    return Denial(request, HIDDEN)
                if self.policy.allows(request):
                    return Granted()
            except (OSError, ValueError) as error:
                return Denial(request, "The policy could not judge this call's paths.", error)
            if self.on_approval is None:
                return Denial(request, _not_allowed(self.policy, request))
        option = "on_approval" if isinstance(request, ApprovalRequest) else "on_question"
        handler = self.on_approval if isinstance(request, ApprovalRequest) else self.on_question
        if handler is None:
            warn(f"The agent's request to use {request.tool} was denied, because no {option}= handler is set")
            return Denial(request, f"Nobody is there to answer: no {option} handler is set. Go on without this.")
        try:
            return read_decision(request, await io.call(handler, request))
        except BaseException as error:  # whatever it was, the server must not be left waiting
            warn(f"The agent's request to use {request.tool} was denied, because {option} raised {error!r}")
            return Denial(request, f"The {option} handler failed.", error)


def touches_hidden(policy: Policy, request: ApprovalRequest) -> bool:
    named = calls.named_paths(request.tool, request.input) if request.paths else []  # a link has a name of its own
    return any(policy.hides(path, request.directory or "") for path in (*named, *map(str, request.paths)))


def _not_allowed(policy: Policy, request: ApprovalRequest) -> str:
    """A denial that tells the model what it can do instead."""
    noun, patterns = {
        "edit": ("edits to these files of the project", policy.edit),
        "command": ("these commands, with no substitution, variable or redirection", policy.commands),
        "fetch": ("fetching from these hosts", policy.fetch),
    }.get(request.kind, ("", ()))
    return "The policy does not allow this." + (f" It allows {noun}: {', '.join(patterns)}" if patterns else "")


def read_decision(request: Request, answer: object) -> Granted | Denial:
    """Read what a handler returned."""
    if isinstance(answer, Defer):
        return Deferral(request, "Nobody has approved this yet.")
    if isinstance(answer, Deny):
        return Denial(request, str(answer.reason))
    if answer is False or (answer is None and isinstance(request, QuestionRequest)):
        return Denial(request, Deny().reason)
    if isinstance(request, QuestionRequest):
        return Granted(wire_answers(request.questions, answer))
    if answer is not True:
        raise TypeError(f"on_approval must return True, False, Deny(reason) or Defer(), not {answer!r}")
    return Granted()
