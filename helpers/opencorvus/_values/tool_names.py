"""How Python tools are named on a server, and the session rules that keep each thread to its own.

Neither server tells a tool which session called it, so the name does: `ocpy<client>_<slot>_<tool>`. A slot
belongs to one thread for good. Its rules accept any client, so another process can serve the thread later.
"""

from __future__ import annotations

import base64
import hashlib
import re
import secrets
from collections.abc import Iterable, Mapping
from typing import Any

MAX_NAME = 64  # what model providers accept
MAX_LOCAL_NAME = MAX_NAME - len("ocpy0000_000000_")

# Both servers cut a call off after a minute or less unless told otherwise. This is the longest JavaScript timer.
CALL_TIMEOUT_MS = 2**31 - 1

Statuses = dict[str, dict[str, str]]  # the reply of `mcp.status`

UNRULED = ""  # stands for the slot of a fork that lost its rules, and so sees the tools of every slot

PLAN_TOOLS = ("todowrite", "todoread", "todo")  # one server has the first two, or the last in their place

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
    """The slot for `UNRULED` sessions with these very tools. Each would otherwise see a copy for each of the others."""
    identity = sorted((name, id(tool)) for name, tool in tools.items())
    return _letters(hashlib.sha256(repr(identity).encode()).digest(), 6)


def rules_for(slot: str) -> list[dict[str, str]]:
    """Hide every Python tool but this slot's. The last rule that matches wins."""
    return [
        {"permission": "ocpy????_??????_*", "pattern": "*", "action": "deny"},
        {"permission": f"ocpy????_{slot}_*", "pattern": "*", "action": "allow"},
    ]


def is_slot_rule(rule: Mapping[str, Any]) -> bool:
    """Whether `rules_for` made this rule."""
    return bool(rule["permission"].startswith("ocpy????_"))


def slot_in(rules: Iterable[Mapping[str, Any]] | None) -> str | None:
    """The slot that a session's rules reserve, if any."""
    slots = [found[1] for rule in rules or () if (found := _RESERVATION.fullmatch(rule["permission"]))]
    return slots[-1] if slots else None


def local_name(wire_name: str) -> str:
    """A Python tool's own name, from the one that the model sees. Any other tool's name is unchanged."""
    return _PREFIX.sub("", wire_name)
