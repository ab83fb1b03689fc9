"""How Python tools are named on a server, and the session rules that keep each thread to its own.

A server calls a tool `<entry>_<tool>`, after the MCP entry that lists it. A Python tool's name there has the form
`ocpy__t__<slot>_<tool>`. A slot is a code of six characters that belongs to one thread permanently, and the thread's
rules allow only the names with its slot.

A provider's prompt cache starts with the list of tools, so these names must not depend on the client that serves them.
But each client needs entries of its own, or it would replace those of another. The servers turn every character outside
ASCII into `_`, so the names of entries differ only in such characters: `ocpy<two for the client>t<one for the entry>`.

Stored threads, and the 0.1 line of OpenCorvus, also have names with four letters for the client in place of `__t_`.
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

OUTPUT_TOOL = "StructuredOutput"
PLAN_TOOLS = ("todowrite", "todoread", "todo")  # A server has the first two, or the last in their place.

# This is what a server makes of the name of any client's entry.
COMMON_ENTRY = "ocpy__t_"

_FIRST_LETTER, _LETTERS = 0xA000, 1165  # These are the Yi syllables, which have no case and no other spelling.

CLIENT = re.compile("ocpy(?:[a-z2-7]{4}|[\ua000-\ua48c]{2}t\ua000)")
_PREFIX = re.compile(f"^(?:ocpy[a-z2-7]{{4}}|{COMMON_ENTRY})_([a-z2-7]{{6}})_")
_RESERVATION = re.compile(r"ocpy\?{4}_([a-z2-7]{6})_\*")


def _letters(seed: bytes, count: int) -> str:
    return base64.b32encode(seed).decode().lower()[:count]


def new_client() -> str:
    """Return the name of a client's first entry."""
    code = "".join(chr(_FIRST_LETTER + secrets.randbelow(_LETTERS)) for _ in range(2))
    return f"ocpy{code}t{chr(_FIRST_LETTER)}"


def new_ascii_client() -> str:
    """Return the name of a client's entry on a server where two entries must not give a tool the same name."""
    return f"ocpy{_letters(secrets.token_bytes(5), 4)}"


def further_entry(client: str, number: int) -> str:
    """Return the name of another of a client's entries. The numbers start at 1."""
    return client[:-1] + chr(_FIRST_LETTER + number)


def is_further_entry(entry: str, client: str) -> bool:
    """Return True if an entry belongs to a client, and is not its first."""
    return entry != client and entry.startswith(f"{client}_" if client.isascii() else client[:-1])


def is_python_entry(entry: str) -> bool:
    """Return True if an MCP entry is for the Python tools of any client, rather than one that the user configured."""
    return entry.startswith("ocpy")


def wire_name(client: str, slot: str, name: str) -> str:
    """Return the server's name for a tool."""
    return f"{client if client.isascii() else COMMON_ENTRY}_{slot}_{name}"


def slot_of(wire_name: str) -> str | None:
    """Return the slot in the server's name for a Python tool, or None for any other tool."""
    return found[1] if (found := _PREFIX.match(wire_name)) else None


def new_slot() -> str:
    return _letters(secrets.token_bytes(5), 6)


def slot_from(session_id: str) -> str:
    """Return a thread's slot on a server where its rules can be replaced, so that no slot needs to be stored."""
    return _letters(hashlib.sha256(session_id.encode()).digest(), 6)


def shared_slot(client: str, tools: Mapping[str, object]) -> str:
    """Return the slot that a client's `NO_SLOT` forks with the same tools share, so that none sees a tool twice."""
    identity = client, sorted((name, id(tool)) for name, tool in tools.items())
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
