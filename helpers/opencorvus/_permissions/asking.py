"""The check, before each run or message to a task, that the server will ask for what the user expects it to."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from .._backends import launcher_for
from .._backends.asking import Asking, Subject
from .._backends.message_api import routes
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .decision import Decider

_SESSION_ONLY = "sub-agents do not inherit a session's ask rules"


async def check_asks(backend: Backend, decider: Decider, subject: Subject, warn: Callable[[str], object]) -> bool:
    """Whether the rules in force now leave no doubt. What a handler or a policy would never see is an error."""
    concern = await _concern(backend, decider, subject)
    mark = object()
    # What is wrong with the server is said once, and what is wrong with a session at each of its runs.
    if concern and (
        concern.startswith(_SESSION_ONLY) or backend.runtime.per_client(("warned", concern), lambda: mark) is mark
    ):
        warn(f"Beware: {concern}")
    return concern is None


async def check_early(backend: Backend, decider: Decider, subject: Subject) -> None:
    """Let a new thread fail at once on a server that is unfit. Each run checks again, so a pass is remembered."""
    runtime = backend.runtime
    passed: set[object] = runtime.per_client("passed the early check", set)
    if decider.judges and (key := (runtime.directory, subject, decider.policy)) not in passed:
        await _concern(backend, decider, subject)
        if subject.session_id is None:
            passed.add(key)


async def _concern(backend: Backend, decider: Decider, subject: Subject) -> str | None:
    runtime = backend.runtime
    vetted: set[str | None] = runtime.per_client("vetted projects", set)
    if runtime.config_check and runtime.directory not in vetted:
        launcher, config = launcher_for(await runtime.kind()), await routes.config(runtime)
        if launcher.needs_agents(config):
            config = launcher.in_order(config, await routes.agents(runtime))
        runtime.config_check.check(runtime.directory, config)
        vetted.add(runtime.directory)
    remedy = f'start it with approvals="ask", or put {backend.features.ask_setting} in its config'
    never_asks = f"this server runs the agent's tools without asking for approval: {remedy}"
    return _judge(await backend.asking(subject), decider, never_asks, promised=runtime.approvals == "ask")


def _judge(asking: Asking, decider: Decider, never_asks: str, *, promised: bool) -> str | None:
    """Raise, or return what to warn of. `promised` says that the SDK started the server with `approvals="ask"`."""
    policy = decider.policy
    broken = "on_approval would never be called" if decider.on_approval else 'approvals="ask" would not hold'
    broken = "the policy would not hold" if policy else broken
    if reason := asking.exempt or (None if asking.server or asking.session else never_asks):
        if decider.judges or promised:
            raise UnsupportedError(f"{broken}, because {reason}")
        return reason
    guarded = ("edit", "command", "fetch" if policy.fetch else "") if policy else ()
    for gap in asking.gaps:
        undone = promised if gap.agent else decider.judges and gap.pattern == "*"
        if undone or (gap.kind in guarded and gap.permission not in ("websearch", "codesearch")):
            remedy = (
                f'set "{gap.permission}": "ask" last in the settings\' permission' if gap.agent else "start a thread"
            )
            subject = "the policy" if policy else "on_approval" if decider.on_approval else 'approvals="ask"'
            raise UnsupportedError(f"{subject} would not hold, because {gap} without asking: {remedy}")
    if not asking.server:
        return f"{_SESSION_ONLY}, and {never_asks}"
    if policy and asking.gaps:
        names = ", ".join(sorted({gap.permission for gap in asking.gaps}))
        return f"the policy does not cover {names}, for which this server's own settings do not ask"
    return None
