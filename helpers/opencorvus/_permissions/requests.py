"""Turns a server's request into what the approval queue takes, in the same way for every server, run and task."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from attrs import evolve

from .._backends.values import RequestClosed, ServerRequest
from .._policy.policy import Policy, PolicyInForce
from .._values.approvals import ApprovalRequest, Denial, Request, RequestKind
from .._values.results import ToolCall
from .._values.tool_names import local_name
from .._values.wire import Json
from ..errors import UnsupportedError
from .decision import ProposedCall, Refusal
from .diffs import diff_of
from .effects import Effects

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._runtime import Runtime

InputFor = Callable[[ServerRequest, ToolCall, str], Json | Refusal | None]
"""Gives the input that the hooks leave to an approval's call in a folder, or None while they are at work."""

_UNREADABLE = "The input of this call could not be read, so nobody could approve it."


class Grant(NamedTuple):
    """An approval that is allowed without a decision."""

    request: ServerRequest

    @property
    def raw(self) -> Json:
        return self.request.raw


QueueItem = Request | Denial | Grant | RequestClosed


def queue_item(
    backend: Backend,
    asked: ServerRequest,
    call: ToolCall | None,
    directory: str,
    input_for: InputFor,
    *,
    may_wait: bool = False,
    agent: str | None = None,
) -> ApprovalRequest | Denial | None:
    """The approval to decide, with the input that will run, or its denial. None means that the caller must ask again.

    Args:
        call: The call that the approval is for, if it has been found.
        may_wait: Whether a call that has not been found may still appear.
        agent: The agent of a task that makes the call.
    """
    hooked = input_for(asked, call, directory) if call else {}
    if hooked is None:
        return None
    if call and isinstance(hooked, dict):
        call = evolve(call, input=hooked)
    if (requested := backend.requested_call(asked, call)) is None:
        if may_wait:
            return None
        unread = approval_request(backend, asked, asked.tool or asked.permission, {}, directory)
        return Denial(evolve(unread, agent=agent), _UNREADABLE)
    approval = evolve(approval_request(backend, asked, *requested, directory), agent=agent)
    if isinstance(hooked, Refusal):
        return Denial(approval, hooked.reason, hooked.error)
    if call and call.name != call.origin.tool:
        return Denial(approval, "That Python tool belongs to another thread.")
    return approval


def is_local(runtime: Runtime, directory: str) -> bool:
    """Whether this process sees the project's files as the server does."""
    return runtime.settings.is_loopback and os.path.isdir(directory)


def policy_in_force(runtime: Runtime, policy: Policy | None, directory: str) -> PolicyInForce | None:
    """The policy for a project. It raises if the policy is about files, and their links cannot be seen from here."""
    if policy and (policy.edit or policy.hide) and not is_local(runtime, directory):
        raise UnsupportedError(
            f"Policy(edit=) and Policy(hide=) must follow links, so they need the server and {directory} on this "
            "machine: for a remote server, judge request.paths in on_approval"
        )
    return PolicyInForce(policy, Path(os.path.realpath(directory))) if policy else None


def approval_request(backend: Backend, asked: ServerRequest, tool: str, given: Json, directory: str) -> ApprovalRequest:
    """The request to call `tool`, named as the model sees it, with the input `given`, in the project `directory`."""
    request = ApprovalRequest(
        asked.id, local_name(tool), given, asked.permission, asked.session_id, asked.raw, outside=asked.leaves_project
    )
    return _with_effects(request, _effects(backend.runtime, request, backend.kind_of(asked, tool), directory))


def denied_request(runtime: Runtime, call: ToolCall, permission: str, directory: str) -> ApprovalRequest:
    """The request to list for a call that was denied without an approval, or before this client saw one."""
    request = ApprovalRequest(call.origin.call_id, call.name, call.input, permission, call.session_id, call.raw)
    effects = Effects(call.origin.tool, call.input, directory, is_local=is_local(runtime, directory))
    return _with_effects(request, effects)


def proposed_call(runtime: Runtime, request: ApprovalRequest) -> ProposedCall:
    """The call behind an approval, for `decide`. Its links are followed anew, since the request may have waited."""
    return ProposedCall(_effects(runtime, request, request.kind, str(request.directory or "")), approval=request)


def _effects(runtime: Runtime, request: ApprovalRequest, kind: RequestKind, directory: str) -> Effects:
    return Effects(request.tool, request.input, directory, kind, is_local(runtime, directory))


def _with_effects(request: ApprovalRequest, effects: Effects) -> ApprovalRequest:
    project = Path(os.path.realpath(effects.directory) if effects.is_local else effects.directory)
    return evolve(
        request,
        kind=effects.kind,
        paths=effects.paths,
        command=effects.command,
        diff=diff_of(effects.tool, effects.input, project, local=effects.is_local) if effects.kind == "edit" else None,
        outside=request.outside or not all(path.is_relative_to(project) for path in effects.paths),
        directory=project,
    )
