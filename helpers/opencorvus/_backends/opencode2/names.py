"""Translates between OpenCode 2's names for its tools and their arguments, and the names in the SDK's manual."""

from __future__ import annotations

from collections.abc import Mapping

from ..._values.wire import Json

_SERVER_TOOLS = {"bash": "shell", "task": "subagent", "apply_patch": "patch"}
_MANUAL_TOOLS = {server: manual for manual, server in _SERVER_TOOLS.items()}

# For each tool, by the manual's name, this maps the manual's names for its arguments to the server's.
_SERVER_ARGUMENTS: dict[str, dict[str, str]] = {
    "task": {"subagent_type": "agent", "task_id": "sessionID"},
    "skill": {"name": "id"},
    **{tool: {"filePath": "path"} for tool in ("read", "edit", "write")},
}


def for_plugin() -> Json:
    """The server's names, as the plugin takes them."""
    return {"tools": _SERVER_TOOLS, "arguments": _SERVER_ARGUMENTS}


def manual_tool(name: str) -> str:
    """The manual's name for a tool, or for the action of a permission rule. Any other name is unchanged."""
    return _MANUAL_TOOLS.get(name, name)


def server_tool(name: str) -> str:
    """The server's name for a tool, or for the action of a permission rule. Any other name is unchanged."""
    return _SERVER_TOOLS.get(name, name)


def manual_input(tool: str, given: Json) -> Json:
    """A call's input with the manual's names. `tool` may be either of the tool's names."""
    names = _SERVER_ARGUMENTS.get(manual_tool(tool), {})
    return _renamed(given, {server: manual for manual, server in names.items()})


def server_input(tool: str, given: Json) -> Json:
    """A call's input with the server's names. `tool` may be either of the tool's names."""
    return _renamed(given, _SERVER_ARGUMENTS.get(manual_tool(tool), {}))


def _renamed(given: Json, names: Mapping[str, str]) -> Json:
    """If the input has an argument under both names, the renamed one is kept, because that is the one that is used."""
    replaced = {new for old, new in names.items() if old in given}
    return {names.get(name, name): value for name, value in given.items() if name not in replaced}
