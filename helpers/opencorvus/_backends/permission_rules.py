"""Reads OpenCode's `permission` setting and the wildcards in its names. OpenCode 2 still accepts this format."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

Rules = dict[str, dict[str, str]]  # permission -> pattern -> action

EFFECTS = ("bash", "edit", "webfetch", "websearch", "codesearch")
# The server's own permissions that change nothing. Any other name with a `_` is a tool of an MCP server.
_HARMLESS = (
    *("read", "glob", "grep", "list", "lsp", "todowrite", "task", "skill", "question"),
    *("external_directory", "doom_loop", "plan_enter", "plan_exit"),
)


@lru_cache(maxsize=4096)
def covers(wildcard: str, name: str) -> bool:
    """Whether a rule's name applies to a permission. A last " *" may also stand for nothing."""
    start = re.escape(wildcard.removesuffix(" *")).replace(r"\*", ".*").replace(r"\?", ".")
    return bool(re.fullmatch(start + "( .*)?" * wildcard.endswith(" *"), name, re.DOTALL))


def is_effect(wildcard: str) -> bool:
    return any(covers(wildcard, effect) for effect in EFFECTS)


@lru_cache(maxsize=4096)
def is_for_mcp_tools(wildcard: str) -> bool:
    may_be = re.search(r"[_*?]", wildcard.removesuffix(" *"))
    return bool(may_be) and not any(covers(wildcard, name) for name in (*_HARMLESS, *EFFECTS))


def rules_of(config: Mapping[str, Any]) -> Rules:
    """The `permission` setting of a config or an agent, with its short forms spelled out."""
    setting = config.get("permission", {})
    entries = setting if isinstance(setting, Mapping) else {"*": setting}
    return {name: dict(value) if isinstance(value, Mapping) else {"*": value} for name, value in entries.items()}
