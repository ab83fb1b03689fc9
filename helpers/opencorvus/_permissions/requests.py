"""Makes the `ApprovalRequest` of a server's request, the same for every server, model and tool name."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from .._backends import calls
from .._policy.policy import Policy, PolicyInForce
from .._values.approvals import ApprovalRequest, RequestKind
from .._values.tool_names import local_name
from .._values.wire import Json
from ..errors import UnsupportedError
from .diffs import diff_of

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.values import ServerRequest
    from .._runtime import Runtime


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
    return with_effects(backend.runtime, request, backend.kind_of(asked, tool), directory)


def with_effects(runtime: Runtime, request: ApprovalRequest, kind: RequestKind, directory: str) -> ApprovalRequest:
    """The request, with what a call of this kind would do in the project `directory`."""
    tool, given, local = request.tool, request.input, is_local(runtime, directory)
    project = Path(os.path.realpath(directory) if local else directory)
    paths = calls.resolved_paths(tool, given, directory, local=local) if kind in ("edit", "read", "command") else ()
    return evolve(
        request,
        kind=kind,
        paths=paths,
        command=str(given.get("command", "")) if kind == "command" else None,
        diff=diff_of(tool, given, project, local=local) if kind == "edit" else None,
        outside=request.outside or not all(path.is_relative_to(project) for path in paths),
        directory=project,
    )
