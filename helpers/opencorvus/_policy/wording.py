"""What the model is told about a policy. Equal policies give the same text, which keeps a prompt cache valid."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from .programs import FILTERS

if TYPE_CHECKING:
    from .policy import Policy

NOTE_TEXT = re.compile(r"\s*<policy>\nFor this request, [^\n]*\n(?:[^\n]*\n)*?</policy>")
"""Finds the note in a message that the model was sent."""

_SHELL_RULES = (
    "A last * stands for any arguments. You may join such commands with &&, || or ;, use cd inside the project, "
    f"add 2>&1 or >/dev/null, and pipe into {', '.join(name for name in FILTERS if name != 'sed')} or sed -n '1,20p'. "
    "Use no variable, substitution or other redirection, and no path outside the project."
)


def note(policy: Policy, *, has_handler: bool) -> str:
    """The text that goes with a run's prompt. It leaves out `hide`, whose patterns would name the hidden files."""
    rest = "needs the user's approval" if has_handler else "is denied"
    lines = [
        f"For this request, a policy applies. You may read and search the project. Any other call {rest}, unless the "
        "policy allows it or the user supplied the tool.",
        *(what_passes(policy, kind) for kind in ("edit", "command", "fetch", "read")),
    ]
    return "\n".join(["<policy>", *lines, "</policy>"])


def what_passes(policy: Policy, kind: str) -> str:
    """The sentences that say which requests of one kind the policy allows. They are empty for an unknown kind."""
    if kind == "command" and policy.commands:
        return f"It allows these commands: {_listed(policy.commands)}. {_SHELL_RULES}"
    if kind == "edit" and policy.edit:
        return f"It allows edits to the project's files that match these gitignore patterns: {_listed(policy.edit)}."
    if kind == "fetch" and policy.fetch:
        return f"It allows fetching from these hosts: {_listed(policy.fetch)}."
    if kind == "read" and policy.read:
        return f"It allows reading the secret files that match these gitignore patterns: {_listed(policy.read)}."
    nothing = {
        "command": "It allows no commands.",
        "edit": "It allows no edits.",
        "fetch": "It allows no fetching.",
        "read": "It allows no reading outside the project, or of secret files such as private keys.",
    }
    return nothing.get(kind, "")


def _listed(patterns: Sequence[str]) -> str:
    return ", ".join(json.dumps(pattern, ensure_ascii=False) for pattern in patterns)
