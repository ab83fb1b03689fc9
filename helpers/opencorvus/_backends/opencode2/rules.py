"""The permission rules that the SDK gives a session. The last rule that matches wins."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._values.wire import Json
from .names import server_tool

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..._runtime import Runtime
    from ..._values.thread_settings import ThreadSettings

_WITHOUT_EFFECT = ("read", "glob", "grep", "question", "skill", "subagent", "todowrite")


def rule(action: str, effect: str, resource: str = "*") -> Json:
    return {"action": action, "resource": resource, "effect": effect}


def session_rules(runtime: Runtime, settings: ThreadSettings, agent: Json) -> list[Json]:
    """The rules for a thread with these settings while it runs as this agent."""
    rules = list(agent["permissions"])
    if runtime.approvals != "allow":
        asking = [rule("*", "ask"), *(rule(action, "allow") for action in _WITHOUT_EFFECT)]
        rules = [*asking, *(entry for entry in rules if entry["effect"] != "allow")]
    if settings.allowed_tools is not None:
        rules = [rule("*", "deny"), *_only_for(settings.allowed_tools, rules)]
    return [*rules, rule("execute", "deny"), rule("opencode_*", "deny")]


def _only_for(tools: Sequence[str], rules: list[Json]) -> list[Json]:
    """The rules that cover these tools, each under its tool's own action. One action covers every change to a file."""
    actions = {"edit" if tool in ("write", "apply_patch") else server_tool(tool) for tool in tools}
    return [
        entry | {"action": action}
        for action in sorted({*actions, "external_directory"})
        for entry in rules
        if entry["action"] in ("*", action)
    ]
