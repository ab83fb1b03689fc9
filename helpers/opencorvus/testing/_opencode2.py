"""Translates between a script, which uses the manual's names, and what OpenCode 2 sends to a model and expects."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from .._backends.opencode2 import names
from .._values.wire import Json
from ._steps import Call, Piece, Text, call

_USER_AGENT = re.compile(r"opencode/[^/ ]+/[^/ ]+/")  # OpenCode 1 names no channel before its version.
_SUMMARY_HEADING = "## Objective"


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
    tool, given = names.server_tool(piece.tool), "".join(piece.chunks)
    text = _renamed_input(tool, given, names.server_input)
    return piece if (tool, text) == (piece.tool, given) else call(tool, text)


def manual_tools(schemas: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Return the tools' schemas with the manual's names for tools and arguments."""
    found = {}
    for name, schema in schemas.items():
        given = schema.get("properties", {})
        if (properties := names.manual_input(name, given)) != given:
            required = list(names.manual_input(name, dict.fromkeys(schema.get("required", ()))))
            schema = schema | {"properties": properties, "required": required}
        found[names.manual_tool(name)] = schema
    return found


def manual_message(message: dict[str, Any]) -> dict[str, Any]:
    """Return a message with the manual's names in its tool calls."""
    if not message.get("tool_calls"):
        return message
    return message | {
        "tool_calls": [each | {"function": _manual_call(each["function"])} for each in message["tool_calls"]]
    }


def _manual_call(function: dict[str, Any]) -> dict[str, Any]:
    tool = names.manual_tool(function["name"])
    return function | {"name": tool, "arguments": _renamed_input(tool, function["arguments"], names.manual_input)}


def _renamed_input(tool: str, text: str, rename: Callable[[str, Json], Json]) -> str:
    with suppress(ValueError, RecursionError):  # A script may send broken input on purpose.
        if isinstance(given := json.loads(text), dict) and (renamed := rename(tool, given)).keys() != given.keys():
            return json.dumps(renamed)
    return text
