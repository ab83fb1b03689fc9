"""The inputs that hooks gave to calls, kept beside the plugin so that every client shows what will really run.

The servers store only the input that the model wrote.
"""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from .._backends import plugin
from .._values.results import ToolCall
from .._values.wire import Json
from . import hook_owners as owners


def write(folder: Path, name: str, call: ToolCall, given: Json) -> Path:
    """Record the input with which a call will run. `folder` is that of the owners, and `name` is the owner's."""
    (records := _records(folder)).mkdir(mode=0o700, exist_ok=True)
    path = records / f"{name}.{_digest(call, call.input)}"
    plugin.write_privately(path, json.dumps({"version": plugin.PROTOCOL, "input": given}).encode())
    return path


def read(folder: Path | None, name: str, call: ToolCall, *, asks_first: bool) -> Json | None:
    """The input with which a call will run, or None while the hooks of another client have yet to decide."""
    if folder is None:
        return call.input
    paths = {path.suffix[1:]: path for path in _records(folder).glob("*.*")}
    if asks_first and _digest(call, call.input) not in paths and owners.changes_calls(folder, name):
        return None
    given = call.input
    while path := paths.pop(_digest(call, given), None):  # a second owner gets what the first has returned
        try:
            given = json.loads(path.read_bytes())["input"]
        except FileNotFoundError:  # the turn has just ended
            return None
    return given


def clear(folder: Path, name: str) -> None:
    """Remove what earlier turns of a session have left."""
    for path in _records(folder).glob("*.*"):
        if path.stem == name:
            path.unlink(missing_ok=True)


def _records(folder: Path) -> Path:
    return folder.with_name("inputs")


def _digest(call: ToolCall, given: Json) -> str:
    identity = [call.session_id, call.raw["callID"], call.raw["tool"], given]
    return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()
