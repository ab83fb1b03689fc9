"""Checks, before each run or message to a task, that the server will ask for what the user expects it to."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from .._backends.asking import Asking, Subject
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .decision import Permissions

_SESSION_ONLY = "sub-agents do not inherit a session's ask rules"
_ACCEPTED = "the user has accepted that the server does not ask"


async def check_asks(
    backend: Backend, permissions: Permissions, subject: Subject, warn: Callable[[str], object]
) -> bool:
    """Return whether the server surely asks. Raise if it would let calls run that the user has not allowed."""
    concern = await _concern(backend, permissions, subject)
    mark = object()
    # What is wrong with the server is said once, and what is wrong with a session at each of its runs.
    if (
        concern
        and concern != _ACCEPTED
        and (concern.startswith(_SESSION_ONLY) or backend.runtime.per_client(("warned", concern), lambda: mark) is mark)
    ):
        warn(f"Beware: {concern}")
    return concern is None


async def check_early(backend: Backend, permissions: Permissions, subject: Subject) -> None:
    """Let a new thread fail at once on a server that would not ask. Each run checks again, so a pass is remembered."""
    runtime = backend.runtime
    passed: set[object] = runtime.per_client("passed the early check", set)
    if permissions.expects_approvals and (key := (runtime.directory, subject, permissions.policy)) not in passed:
        await _concern(backend, permissions, subject)
        if subject.session_id is None:
            passed.add(key)


async def _concern(backend: Backend, permissions: Permissions, subject: Subject) -> str | None:
    runtime = backend.runtime
    checked: set[str | None] = runtime.per_client("projects with a checked config", set)
    if runtime.config_check and runtime.directory not in checked:
        runtime.config_check.check(runtime.directory, await backend.config_in_force())
        checked.add(runtime.directory)
    remedy = f'start it with approvals="ask", or put {backend.features.ask_setting} in its config'
    never_asks = f"this server runs the agent's tools without asking for approval: {remedy}"
    asking = await backend.asking(subject)
    concern = _judge(asking, permissions, never_asks, promised=runtime.approvals == "ask")
    if concern and (asking.exempt or not asking.server):
        if not runtime.accepts_no_approvals:
            opt_in = 'To let the agent act without approval, give the client approvals="allow"'
            raise UnsupportedError(f"cannot run the agent, because {concern}. {opt_in}")
        if not permissions.expects_approvals and not runtime.started_by_sdk:
            return _ACCEPTED
    return concern


def _judge(asking: Asking, permissions: Permissions, never_asks: str, *, promised: bool) -> str | None:
    """Raise, or return what to warn of. `promised` says that the SDK started the server with `approvals="ask"`."""
    policy = permissions.policy
    broken = "on_approval would never be called" if permissions.on_approval else 'cannot enforce approvals="ask"'
    broken = "cannot enforce the policy" if policy else broken
    if reason := asking.exempt or (None if asking.server or asking.session else never_asks):
        if permissions.expects_approvals or promised:
            raise UnsupportedError(f"{broken}, because {reason}")
        return reason
    guarded = ("edit", "command", "fetch" if policy.fetch else "") if policy else ()
    for gap in asking.gaps:
        undone = promised if gap.agent else permissions.expects_approvals and gap.pattern == "*"
        if undone or (gap.kind in guarded and gap.permission not in ("websearch", "codesearch")):
            remedy = (
                f'set "{gap.permission}": "ask" last in the settings\' permission' if gap.agent else "start a thread"
            )
            subject = "the policy" if policy else "on_approval" if permissions.on_approval else 'approvals="ask"'
            raise UnsupportedError(f"cannot enforce {subject}, because {gap} without asking: {remedy}")
    if not asking.server:
        return f"{_SESSION_ONLY}, and {never_asks}"
    if policy and asking.gaps:
        names = ", ".join(sorted({gap.permission for gap in asking.gaps}))
        return f"the policy does not cover {names}, for which this server's own settings do not ask"
    return None
