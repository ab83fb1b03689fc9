"""The files beside the plugin through which clients share what they know about a session's hooks.

A registration tells the plugin that a client has hooks for a session. While it exists, no call passes without that
client's answer. An input record holds the input that a hook gave to a call, because the servers store only the model's.
"""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from .._backends import plugin
from .._values.results import ToolCall
from .._values.wire import Json


def request_name(request_id: str) -> str:
    """The name under which to register for a task whose session is yet to be created."""
    return f"request-{hashlib.sha256(request_id.encode()).hexdigest()}"


def register(folder: Path, name: str, entry: Json) -> Path:
    """Write or replace a registration. Without a `port` in `entry`, the plugin denies what it would have asked."""
    path = folder / f"{name}.{hashlib.sha256(entry['token'].encode()).hexdigest()[:16]}.json"
    process = {"pid": os.getpid(), "started": _start_of(os.getpid())}
    plugin.write_privately(path, json.dumps({"version": plugin.PROTOCOL, **process, **entry}).encode())
    return path


def leave_running_work(folder: Path, name: str, entry: Json, *, attached: bool) -> bool:
    """Withdraw a registration if another client goes on checking the calls, and return whether one does.

    Otherwise the registration stays without its port, so that calls are denied. A client that only `attached` to the
    work can leave it to any client with hooks. The client that began it needs one with the same kinds of checks.
    """
    # Of two clients that leave at once, at least one sees the other's mark, and so keeps its registration.
    path = register(folder, name, entry | {"leaving": True})
    for _, other in _registrations(folder, name):
        if not other or other.get("leaving") or not (other["before"] or other["after"]):
            continue
        has_same_hooks = all(other[hook] for hook in ("before", "after") if entry[hook])
        if attached or (has_same_hooks and entry["limits"] in (None, other.get("limits"))):
            path.unlink()
            return True
    register(folder, name, entry | {"port": None})
    return False


def clear_absent(folder: Path, name: str) -> None:
    """Remove a session's registrations whose clients have left or died. Those of live clients stay in force."""
    for path, entry in _registrations(folder, name):
        if entry is None:
            path.unlink(missing_ok=True)


def record_input(folder: Path, name: str, call: ToolCall, given: Json) -> Path:
    """Record the input with which a call will run. `folder` and `name` are those of the registration."""
    (records := _records(folder)).mkdir(mode=0o700, exist_ok=True)
    path = records / f"{name}.{_digest(call, call.input)}"
    record = {"version": plugin.PROTOCOL, "input": given, "call": _identity(call), "before": call.input}
    plugin.write_privately(path, json.dumps(record).encode())
    return path


def recorded_input(folder: Path | None, name: str, call: ToolCall, *, asks_first: bool) -> Json | None:
    """The input with which a call will run, or None while the hooks of another client have yet to decide."""
    if folder is None:
        return call.input
    paths = {path.suffix[1:]: path for path in _records(folder).glob("*.*")}
    if asks_first and _digest(call, call.input) not in paths and _changes_calls(folder, name):
        return None
    given = call.input if asks_first or _digest(call, call.input) in paths else _as_repaired(paths.values(), name, call)
    while path := paths.pop(_digest(call, given), None):  # A second client's hook gets what the first returned.
        try:
            given = json.loads(path.read_bytes())["input"]
        except FileNotFoundError:  # The turn has just ended.
            return None
    return given


def _as_repaired(records: Iterable[Path], name: str, call: ToolCall) -> Json:
    """The input that a hook was shown. OpenCode 2 first drops unknown arguments, and converts those of a wrong type."""
    for path in sorted((each for each in records if each.stem == name), key=_modified):
        with suppress(FileNotFoundError):
            record = json.loads(path.read_bytes())
            if record.get("call") == _identity(call):
                shown: Json = record["before"]
                texts = (key for key in shown if isinstance(shown[key], str) and isinstance(call.input.get(key), str))
                if all(shown[key] == call.input[key] for key in texts):  # Some models give several calls one id.
                    return shown
    return call.input


def _modified(path: Path) -> int:
    with suppress(FileNotFoundError):
        return path.stat().st_mtime_ns
    return 0


def _identity(call: ToolCall) -> list[object]:
    return [call.session_id, call.origin.step_id, call.origin.call_id, call.origin.tool]


def clear_inputs(folder: Path, name: str) -> None:
    """Remove what earlier turns of a session have left."""
    for path in _records(folder).glob("*.*"):
        if path.stem == name:
            path.unlink(missing_ok=True)


def _records(folder: Path) -> Path:
    return folder.with_name("inputs")


def _digest(call: ToolCall, given: Json) -> str:
    identity = [call.session_id, call.origin.call_id, call.origin.tool, given]
    return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()


def _changes_calls(folder: Path, name: str) -> bool:
    """Whether a live client has a hook for the session that may change a call's input."""
    return any(entry and entry.get("before") for _, entry in _registrations(folder, name))


def _registrations(folder: Path, name: str) -> Iterator[tuple[Path, Json | None]]:
    """A session's registrations, each with its content, or with None if its client has left or died."""
    for path in folder.glob("*.json"):  # A pattern with the name would be compiled anew for each session.
        if not path.name.startswith(f"{name}."):
            continue
        with suppress(FileNotFoundError):
            try:
                entry = json.loads(path.read_bytes())
                present = entry["port"] and _start_of(entry["pid"]) == entry["started"]
            except (ValueError, KeyError, TypeError):
                present = False
            yield path, entry if present else None


def _start_of(pid: int) -> float | None:
    """When a live process began, which tells it from a later one with the same id."""
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        if process.status() != psutil.STATUS_ZOMBIE:
            return round(process.create_time() - psutil.boot_time(), 1)
    return None
