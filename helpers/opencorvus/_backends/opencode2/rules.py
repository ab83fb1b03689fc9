"""The permission rules of OpenCode 2. The last rule that matches a request decides it.

A server that the SDK starts gets no rule that asks, because such a rule would lift the agents' own denials. Its plugin
turns `allow` into `ask` instead, and is told which exceptions the caller's own config makes. On any other server
the SDK asks through a session's rules, which repeat its agent's denials.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..._policy.secret_files import ORDINARY_FILES, SECRET_FILES
from ..._server.options import Approvals
from ..._values.wire import Json
from ..permission_rules import covers, is_for_mcp_tools, rules_of
from .names import server_tool

EFFECTS = ("shell", "edit", "webfetch", "websearch")
_MCP_TOOLS = "*_*"  # They are named <server>_<tool>. This also covers `external_directory`.
# Code mode shows hooks only its script, and the server's own tools can move a session without asking.
_UNGUARDED = ("execute", "opencode_*")


def rule(action: str, effect: str, resource: str = "*") -> Json:
    return {"action": action, "resource": resource, "effect": effect}


# The SDK's rules lie between these two, so that it can replace them and keep those that another program gave a session.
_BEGIN, _END = rule("opencorvus-sdk", "deny", "begin"), rule("opencorvus-sdk", "deny", "end")
CHECKS_SEARCHES = rule("opencorvus-sdk", "deny", "checks searches")
"""Marks a session whose searches ask only so that the SDK can look for secret files first."""


def foreign_rules(rules: list[Json]) -> list[Json]:
    """Those of a session's rules that the SDK did not set."""
    if _BEGIN in rules and _END in rules:
        return rules[: rules.index(_BEGIN)] + rules[rules.index(_END) + 1 :]
    return rules


def session_rules(
    foreign: list[Json],
    agent: Json,
    allowed_tools: Sequence[str] | None,
    last: Iterable[Json],
    *,
    ask: bool,
    guards_secrets: bool = False,
) -> list[Json]:
    """The rules of a session that runs as this agent.

    Args:
        foreign: The rules that another program gave it, which stay.
        last: Rules that hold over all others.
        ask: Whether these rules must make the server ask.
        guards_secrets: Whether they must also make it ask before it could show a secret file.
    """
    usual = [*agent["permissions"], *foreign]
    own = []
    if ask:
        # The rules for the wildcard come first, so those for more special names must be repeated after them.
        own = [*_restated(usual, _MCP_TOOLS), *(each for each in usual if _names_mcp_tools(each["action"]))]
        own += [each for action in EFFECTS for each in _restated(usual, action)]
        own = [each | {"effect": "ask"} if each["effect"] == "allow" else each for each in own]
    if guards_secrets:
        own += _secret_reads(_restated(usual, "read"))
        searches = _restated(usual, "grep")
        if all(each["effect"] != "ask" for each in searches):  # Otherwise the user's handler decides.
            own += [each | {"effect": "ask"} if each["effect"] == "allow" else each for each in searches]
            last = [*last, CHECKS_SEARCHES]
    if allowed_tools is not None:
        # One action covers every change to a file. Each tool gets back just what it had.
        actions = {"edit" if tool in ("write", "apply_patch") else server_tool(tool) for tool in allowed_tools}
        kept = [each for action in sorted({*actions, "external_directory"}) for each in _restated(usual + own, action)]
        own = [rule("*", "deny"), *kept]
        if "subagent" not in actions:
            # Defect: a later rule that denies only some uses of a denied tool puts that tool back on offer.
            last = [each for each in last if each["action"] != "subagent"]
    return [*foreign, _BEGIN, *own, *(rule(action, "deny") for action in _UNGUARDED), *last, _END]


def _secret_reads(usual: list[Json]) -> list[Json]:
    """The rules that ask before a secret file is read. The `usual` rules that deny a read or ask for it still hold."""

    def resources(patterns: Iterable[str]) -> list[str]:
        # In a rule, `*` also matches a slash, there are no brackets, and upper case differs from lower case.
        names = [pattern.replace("**/", "*").replace("[-_]", "?") for pattern in patterns]
        names += [name.upper() for name in names]
        return [each for name in names for each in ([name] if name.startswith("*") else [name, f"*/{name}"])]

    if not usual or usual[0] != rule("read", "allow"):
        return [each | {"effect": "ask"} if each["effect"] == "allow" else each for each in usual]
    own = [rule("read", "ask", each) for each in resources(SECRET_FILES)]
    own += [rule("read", "allow", each) for each in resources(ORDINARY_FILES) if not each.endswith("*")]
    for each in usual[1:]:  # An exception of the user's holds only if it is for an ordinary file.
        is_ordinary = each["resource"].endswith(".example")
        own.append(each | {"effect": "ask"} if each["effect"] == "allow" and not is_ordinary else each)
    return own


def _restated(rules: Sequence[Json], action: str) -> list[Json]:
    """The rules that decide one action, under that action's own name."""
    covering = [each | {"action": action} for each in rules if covers(each["action"], action)]
    start = max((at for at, each in enumerate(covering) if each["resource"] == "*"), default=0)
    return covering[start:]


def _names_mcp_tools(wildcard: str) -> bool:
    return not covers(wildcard, _MCP_TOOLS) and is_for_mcp_tools(wildcard.replace("external_directory", "a_b"))


def asks(agent: Json) -> bool:
    """Whether an agent's own rules leave no effect allowed as a whole."""
    return not any(_allows_an_effect(each) for action in EFFECTS for each in _restated(agent["permissions"], action))


def would_lift_denials(agent: Json, sub_agent: Json) -> bool:
    """Whether a sub-agent that inherits the asking rules of this agent's session would lose a denial of its own."""
    for action in (*EFFECTS, _MCP_TOOLS):
        inherited = _restated(agent["permissions"], action)
        for each in _restated(sub_agent["permissions"], action):
            if each["effect"] == "deny" and each not in inherited and inherited != [rule(action, "deny")]:
                return True
    return False


def own_rules(settings: Mapping[str, Any]) -> list[Json]:
    """The rules in a config or in one agent's settings, which may be in either line's format."""
    older = [
        rule(server_tool(name), effect, resource)
        for name, patterns in rules_of(settings).items()
        for resource, effect in patterns.items()
    ]
    return [*older, *settings.get("permissions", ())]


def conflicts(approvals: Approvals, config: Mapping[str, Any]) -> list[str]:
    """The rules in the caller's config that contradict `approvals`.

    Under "ask", to allow one pattern or one MCP server is an exception that the caller chose, not a contradiction.
    """
    agents = {**(config.get("agent") or {}), **(config.get("agents") or {})}
    scopes = {"": config} | {
        f" of the agent {name}": each for name, each in agents.items() if isinstance(each, Mapping)
    }
    return [
        f"the permission {each['action']}{scope} is {each['effect']!r}"
        for scope, settings in scopes.items()
        for each in own_rules(settings)
        if (each["effect"] == "ask" if approvals == "allow" else _allows_an_effect(each))
    ]


def _allows_an_effect(each: Json) -> bool:
    is_effect = any(covers(each["action"], effect) for effect in EFFECTS)
    return is_effect and each["effect"] == "allow" and each["resource"] == "*"


def plugin_entries(url: str, approvals: Approvals, own: Mapping[str, Any], env: Mapping[str, str]) -> list[object]:
    """The entries under `plugins` that enforce `approvals`. One of them removes the tools that never ask."""
    home = env.get("HOME") or os.path.expanduser("~")
    allowed = [
        each | {"resource": home + each["resource"][1:]} if each["resource"].startswith("~/") else each
        for each in own_rules(own)
    ]
    return ["-opencode.tools", {"package": url, "options": {"approvals": approvals, "allowed": allowed}}]
