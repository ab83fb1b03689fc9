"""How Python tools are named on a server, and the session rules that keep each thread to its own.

OpenCode 1 and OpenCorvus do not tell a tool which session called it, so the tool's name has the form
`ocpy<client>_<slot>_<tool>`. A slot is a code of six characters that belongs to one thread permanently. The thread's
rules allow the names with its slot and any client's code, so another process can serve the thread later.
"""

from __future__ import annotations

import base64
import hashlib
import re
import secrets
from collections.abc import Iterable, Mapping
from typing import Any

MAX_NAME = 64  # Model providers accept no longer name.
MAX_LOCAL_NAME = MAX_NAME - len("ocpy0000_000000_")

# This is the slot of a fork that did not inherit its parent's rules, and so sees the tools of every slot.
NO_SLOT = ""

PLAN_TOOLS = ("todowrite", "todoread", "todo")  # A server has the first two, or the last in their place.

CLIENT = re.compile("ocpy[a-z2-7]{4}")
_PREFIX = re.compile(f"^{CLIENT.pattern}_[a-z2-7]{{6}}_")
_RESERVATION = re.compile(r"ocpy\?{4}_([a-z2-7]{6})_\*")


def _letters(seed: bytes, count: int) -> str:
    return base64.b32encode(seed).decode().lower()[:count]


def new_client() -> str:
    return f"ocpy{_letters(secrets.token_bytes(5), 4)}"


def new_slot() -> str:
    return _letters(secrets.token_bytes(5), 6)


def shared_slot(tools: Mapping[str, object]) -> str:
    """Return the slot that `NO_SLOT` forks with the same tools share, so that none of them sees a tool twice."""
    identity = sorted((name, id(tool)) for name, tool in tools.items())
    return _letters(hashlib.sha256(repr(identity).encode()).digest(), 6)


def rules_for(slot: str) -> list[dict[str, str]]:
    """Return the rules that hide every Python tool but this slot's. The last rule that matches wins."""
    return [
        {"permission": "ocpy????_??????_*", "pattern": "*", "action": "deny"},
        {"permission": f"ocpy????_{slot}_*", "pattern": "*", "action": "allow"},
    ]


def is_slot_rule(rule: Mapping[str, Any]) -> bool:
    """Return True if `rules_for` made this rule."""
    return bool(rule["permission"].startswith("ocpy????_"))


def slot_in(rules: Iterable[Mapping[str, Any]] | None) -> str | None:
    """Return the slot that a session's rules reserve, if any."""
    slots = [found[1] for rule in rules or () if (found := _RESERVATION.fullmatch(rule["permission"]))]
    return slots[-1] if slots else None


def local_name(wire_name: str) -> str:
    """Return a Python tool's own name, given the one that the model sees. Any other tool's name is unchanged."""
    return _PREFIX.sub("", wire_name)
