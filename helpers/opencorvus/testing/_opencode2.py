"""Translates between a script, which uses the manual's names, and what OpenCode 2 sends to a model and expects."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ._steps import Call, Piece, Text, call

_USER_AGENT = re.compile(r"opencode/[^/ ]+/[^/ ]+/")  # OpenCode 1 names no channel before its version.
_SUMMARY_HEADING = "## Objective"


class _Renaming(NamedTuple):
    tool: str
    arguments: Mapping[str, str]


_TO_SERVER = {
    "bash": _Renaming("shell", {}),
    "task": _Renaming("subagent", {"subagent_type": "agent", "task_id": "sessionID"}),
    "apply_patch": _Renaming("patch", {}),
    "skill": _Renaming("skill", {"name": "id"}),
    **{name: _Renaming(name, {"filePath": "path"}) for name in ("read", "edit", "write")},
}
_TO_MANUAL = {
    renaming.tool: _Renaming(name, {new: old for old, new in renaming.arguments.items()})
    for name, renaming in _TO_SERVER.items()
}


def is_sender(headers: Mapping[str, str]) -> bool:
    """Return whether OpenCode 2 sent the request with these headers."""
    return bool(_USER_AGENT.match(headers.get("user-agent", "")))


def asks_for_summary(last_message: str) -> bool:
    return f"<template>\n{_SUMMARY_HEADING}" in last_message


def as_summary(step: list[Piece]) -> list[Piece]:
    """Put a heading of the server's template before a step's text. The server refuses a summary that has none."""
    texts = [piece for piece in step if isinstance(piece, Text) and not piece.reasoning]
    summary = "".join(chunk for piece in texts for chunk in piece.chunks)
    if not summary.strip() or _SUMMARY_HEADING in summary:
        return step
    first = texts[0]
    return [replace(first, chunks=(f"{_SUMMARY_HEADING}\n", *first.chunks)) if each is first else each for each in step]


def server_call(piece: Call) -> Piece:
    """Return a scripted call with the server's names, even if the server does not offer the tool."""
    if not (renaming := _TO_SERVER.get(piece.tool)):
        return piece
    return call(renaming.tool, _renamed_input("".join(piece.chunks), renaming))


def manual_tools(schemas: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Return the tools' schemas with the manual's names for tools and arguments."""
    found = {}
    for name, schema in schemas.items():
        tool, arguments = _TO_MANUAL.get(name) or _Renaming(name, {})
        if arguments:
            required = [arguments.get(each, each) for each in schema.get("required", ())]
            schema = schema | {"properties": _renamed(schema.get("properties", {}), arguments), "required": required}
        found[tool] = schema
    return found


def manual_message(message: dict[str, Any]) -> dict[str, Any]:
    """Return a message with the manual's names in its tool calls."""
    if not message.get("tool_calls"):
        return message
    return message | {
        "tool_calls": [each | {"function": _manual_call(each["function"])} for each in message["tool_calls"]]
    }


def _manual_call(function: dict[str, Any]) -> dict[str, Any]:
    if not (renaming := _TO_MANUAL.get(function["name"])):
        return function
    return {"name": renaming.tool, "arguments": _renamed_input(function["arguments"], renaming)}


def _renamed_input(text: str, renaming: _Renaming) -> str:
    with suppress(ValueError):  # A script may send broken input on purpose.
        if isinstance(given := json.loads(text), dict) and given.keys() & renaming.arguments.keys():
            return json.dumps(_renamed(given, renaming.arguments))
    return text


def _renamed(values: Mapping[str, Any], names: Mapping[str, str]) -> dict[str, Any]:
    return {names.get(name, name): value for name, value in values.items()}
