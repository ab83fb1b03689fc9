"""The sentence at the end of a prompt's instructions that tells the model to use the SDK's output tool."""

from __future__ import annotations

import re

_ORDER = "You must hand in your final answer by calling the {} tool."
_ANY_ORDER = re.compile(r"\s*" + _ORDER.format(r"\S+") + "$")


def has_output_order(instructions: str | None) -> bool:
    return bool(_ANY_ORDER.search(instructions or ""))


def with_output_order(instructions: str | None, tool: str) -> str:
    return f"{without_output_order(instructions) or ''}\n\n{_ORDER.format(tool)}".strip()


def without_output_order(instructions: str | None) -> str | None:
    return (_ANY_ORDER.sub("", instructions) or None) if instructions else instructions
