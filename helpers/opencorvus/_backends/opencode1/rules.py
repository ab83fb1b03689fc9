"""The permission rules that make OpenCode follow `approvals`.

OpenCode merges its settings files and the inline config key by key, and obeys the last rule that matches. The
rules are set in config, because sub-agents do not inherit a session's `ask`. Their keys are wildcards that mean
the same as the plain name ("bash*", "bash *"). Such a key lands behind the user's rules without replacing them,
so the rules of the files can be read back from the running server, and their denials stated again.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ..._server.options import Approvals
from ..permission_rules import EFFECTS, Rules, covers, is_effect, is_for_mcp_tools, rules_of

_Rule = tuple[str, str, str]  # permission, pattern, action

_MCP_TOOLS = "*_*"  # An MCP tool's name has the form <server>_<tool>.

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


def in_order(config: Mapping[str, Any], agents: Sequence[Mapping[str, Any]]) -> Rules:
    """The `permission` setting of a reported config, in the order in which the server applies it."""
    # Defect: the reported config has the well-known names first. An agent's list of rules has the real order.
    configured = _agents(config)
    plainest = min(agents, key=lambda agent: len(rules_of(configured.get(agent["name"], {}))))
    rules = rules_of(config)
    places = {
        entry["permission"]: place  # the last place counts, because the server's built-in rules come first
        for place, entry in enumerate(plainest["permission"])
        for pattern, action in rules.get(entry["permission"], {}).items()
        if action == entry["action"] and _is_reported_as(pattern, entry["pattern"])
    }
    return dict(sorted(rules.items(), key=lambda item: places.get(item[0], -1)))


def keeps_denials(approvals: Approvals, own: Mapping[str, Any], merged: Mapping[str, Any]) -> bool:
    """Whether every denial in a config is overridden only by the rules that override it in the settings themselves."""
    actual, wanted = _flat(rules_of(merged)), _flat(policy(approvals, own, merged)["permission"])
    ours = set(_flat(_POLICY[approvals]))
    for denial in actual:
        name, _, action = denial
        if action != "deny" or not (name in _POLICY[approvals] or name.endswith(" *")):
            continue  # a denial under any other name is stated again, and is checked under its new name
        overriding = _overriding(actual, denial)
        if overriding - _overriding(wanted, denial) if denial in wanted else overriding & ours:
            return False
    return True


def _flat(rules: Rules) -> list[_Rule]:
    return [(name, pattern, action) for name, patterns in rules.items() for pattern, action in patterns.items()]


def _overriding(rules: list[_Rule], denial: _Rule) -> set[_Rule]:
    """The later rules that may let through what a denial covers."""
    denied = denial[0].removesuffix(" *")
    return {
        (name, pattern, action)
        for name, pattern, action in rules[rules.index(denial) + 1 :]
        if action != "deny" and (covers(name, denied) or covers(denied, name.removesuffix(" *")))
    }


def _is_reported_as(pattern: str, reported: str) -> bool:
    """Whether the server reports a pattern in this way. It spells out the home folder."""
    rest = pattern.removeprefix("~").removeprefix("$HOME")
    return pattern == reported or (rest != pattern and reported.endswith(rest))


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
            permission[f"{name} *"] = _with_approvals(approvals, name, patterns, own_rules)

    agents: dict[str, Rules] = {name: {"edit*": {"*": "deny"}} for name in _READ_ONLY_AGENTS if approvals == "ask"}
    for agent, settings in _agents(merged).items():
        own_rules = rules_of(_agents(own).get(agent, {}))
        for name, patterns in rules_of(settings).items():
            if (adjusted := _with_approvals(approvals, name, patterns, own_rules)) != patterns:
                agents.setdefault(agent, {})[name] = adjusted
    return {"permission": permission, "agent": {name: {"permission": rules} for name, rules in agents.items()}}


def _with_approvals(approvals: Approvals, name: str, patterns: dict[str, str], own: Rules) -> dict[str, str]:
    """Give each pattern of a permission the action `approvals`, apart from denials and the caller's own rules."""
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
