"""Reads the lists of rules that OpenCode really obeys: an agent's, and after those its session's."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..._values.tool_names import is_slot_rule
from ..._values.wire import Json
from ..asking import Gap
from ..calls import KINDS
from ..message_api.backend import rule
from ..permission_rules import EFFECTS, covers, is_effect, is_for_mcp_tools


def in_force(rules: Sequence[Json], name: str) -> list[Json]:
    """The rules for one permission, from the last that covers every pattern."""
    return [rule(name, entry["action"], entry["pattern"]) for entry in _deciding(rules, name)]


def _deciding(rules: Sequence[Json], name: str) -> list[Json]:
    found: list[Json] = []
    for entry in reversed(rules):
        if covers(entry["permission"], name):
            if all(later["pattern"] != entry["pattern"] for later in found):
                found.insert(0, entry)
            if entry["pattern"] == "*":
                break
    return found


def asks(rules: Sequence[Json]) -> bool:
    """Whether the rules ask for more than every server does: to leave the project, repeat a call or read `.env`."""
    if any(entry["action"] == "ask" and is_effect(entry["permission"]) for entry in rules) and all(
        {entry["action"] for entry in in_force(rules, name)} == {"deny"} for name in EFFECTS
    ):
        return True  # The rules would ask, but later ones deny everything that there is to ask about.
    names = {_example(entry["permission"]) for entry in rules}.union(EFFECTS) - {"external_directory", "doom_loop"}
    asking = (entry for name in names for entry in in_force(rules, name) if entry["action"] == "ask")
    return any(entry["permission"] != "read" or entry["pattern"] not in ("*.env", "*.env.*") for entry in asking)


def allowing(rules: Sequence[Json], agent: str | None) -> Iterator[tuple[Gap, Json]]:
    """Each rule that lets a tool with an effect run unasked. The rules for Python tools are the SDK's own."""
    rules = [entry for entry in rules if not is_slot_rule(entry)]
    tools = [_example(entry["permission"]) for entry in rules if is_for_mcp_tools(entry["permission"])]
    for name in dict.fromkeys([*EFFECTS, "mcp_tools", *tools]):
        for entry in _deciding(rules, name):
            if entry["action"] == "allow":
                yield Gap(KINDS.get(name, "tool"), name, entry["pattern"], agent), entry


@lru_cache(maxsize=4096)
def _example(wildcard: str) -> str:
    """A name that the wildcard covers."""
    return re.sub(r"[*?]", "_", wildcard.removesuffix(" *"))
