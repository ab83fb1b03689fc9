"""The permission rules that make OpenCode follow `approvals`.

OpenCode merges its settings files and the inline config key by key, and obeys the last rule that matches. The
rules are set in config, because sub-agents do not inherit a session's `ask`. Their keys are wildcards that mean
the same as the plain name ("bash*", "bash *"). Such a key lands behind the user's rules without replacing them,
so the rules of the files can be read back from the running server, and their denials stated again.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._values.wire import Approvals
from .in_force import EFFECTS, is_effect, is_for_mcp_tools

Rules = dict[str, dict[str, str]]  # permission -> pattern -> action

_MCP_TOOLS = "*_*"  # they are named <server>_<tool>

_POLICY: dict[Approvals, Rules] = {
    "ask": {name: {"*": "ask"} for name in (*(f"{effect}*" for effect in EFFECTS), _MCP_TOOLS)}
    | {"read*": {"mcp:*": "ask"}},  # an MCP server's resources count as files that are read
    # Only what OpenCode asks about by default: allowing "*" would also let its read-only agents write.
    "allow": {
        "doom_loop*": {"*": "allow"},
        "external_directory*": {"*": "allow"},
        "read*": {"*.env": "allow", "*.env.*": "allow"},
    },
}
# Config rules override an agent's built-in ones, so "ask" would offer these read-only agents the edit tools.
_READ_ONLY_AGENTS = ("plan", "explore")


def rules_of(config: Mapping[str, Any]) -> Rules:
    """The `permission` setting of a config or an agent, with its short forms spelled out."""
    setting = config.get("permission", {})
    entries = setting if isinstance(setting, Mapping) else {"*": setting}
    return {name: dict(value) if isinstance(value, Mapping) else {"*": value} for name, value in entries.items()}


def conflicts(approvals: Approvals, config: Mapping[str, Any]) -> list[str]:
    """The settings in the caller's config that contradict `approvals`.

    Under "ask", to allow one pattern or one MCP server is an exception that the caller chose, not a contradiction.
    """
    scopes = {"": config} | {f"agent.{name}.": agent for name, agent in _agents(config).items()}
    return [
        f"{scope}permission.{name} is {action!r}"
        for scope, settings in scopes.items()
        for name, patterns in rules_of(settings).items()
        for pattern, action in patterns.items()
        if (action == "ask" if approvals == "allow" else action == "allow" and pattern == "*" and is_effect(name))
    ]


def policy(approvals: Approvals, own: Mapping[str, Any], merged: Mapping[str, Any]) -> dict[str, Any]:
    """The config that enforces `approvals`.

    Args:
        own: The caller's config, whose rules hold as they are.
        merged: That config merged with the settings files, whose denials hold. Before a start it is `own`.
    """
    permission = dict(_POLICY[approvals])
    own_rules, restating = rules_of(own), False
    for name, patterns in rules_of(merged).items():
        if name in _POLICY[approvals] or name.endswith(" *"):
            continue
        # From the first rule that the policy must not override, order matters, so all that follow are repeated.
        restating |= name in own_rules or "deny" in patterns.values()
        restating |= approvals == "allow" and "ask" in patterns.values()
        if restating:
            permission[f"{name} *"] = _comply(approvals, name, patterns, own_rules)

    agents: dict[str, Rules] = {name: {"edit*": {"*": "deny"}} for name in _READ_ONLY_AGENTS if approvals == "ask"}
    for agent, settings in _agents(merged).items():
        own_rules = rules_of(_agents(own).get(agent, {}))
        for name, patterns in rules_of(settings).items():
            if (complying := _comply(approvals, name, patterns, own_rules)) != patterns:
                agents.setdefault(agent, {})[name] = complying
    return {"permission": permission, "agent": {name: {"permission": rules} for name, rules in agents.items()}}


def _comply(approvals: Approvals, name: str, patterns: dict[str, str], own: Rules) -> dict[str, str]:
    if approvals == "ask" and not (is_effect(name) or is_for_mcp_tools(name) or "_" in name):
        return patterns
    return {
        pattern: action if action == "deny" or pattern in own.get(name, ()) else approvals
        for pattern, action in patterns.items()
    }


def is_own(own: Mapping[str, Any], agent: str, rule: Mapping[str, Any]) -> bool:
    """Whether an `allow` rule of an agent comes from the caller's config. The server spells out a pattern's `~`."""
    return any(
        pattern == rule["pattern"] or (pattern.startswith("~/") and rule["pattern"].endswith(pattern[1:]))
        for settings in (own, _agents(own).get(agent, {}))
        for name, patterns in rules_of(settings).items()
        for pattern, action in patterns.items()
        if action == "allow" and rule["permission"] in (name, f"{name} *")
    )


def _agents(config: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    agents = config.get("agent")
    if not isinstance(agents, Mapping):
        return {}
    return {name: agent for name, agent in agents.items() if isinstance(agent, Mapping)}
