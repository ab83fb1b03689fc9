"""Keeps each thread to its own Python tools. `_values.tool_names` explains the slot in a tool's name."""

from __future__ import annotations

from ..._values.tool_names import COMMON_ENTRY, slot_from
from ..._values.wire import Json


def tool_rules(session_id: str) -> list[Json]:
    """Return the rules that hide every Python tool but this thread's. Its sub-agents inherit them."""
    return [
        {"action": f"{COMMON_ENTRY}_*", "resource": "*", "effect": "deny"},
        {"action": f"{COMMON_ENTRY}_{slot_from(session_id)}_*", "resource": "*", "effect": "allow"},
    ]
