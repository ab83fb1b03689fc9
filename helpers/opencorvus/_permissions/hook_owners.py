"""The files that tell the plugin who has hooks for a session. While one exists, no call passes without its owner."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import plugin
from .._backends.message_api import routes
from .._values.wire import Json
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._runtime import Runtime

REMEDY = (
    "Use OpenCorvus.embedded(), call opencorvus.local_server.restart() if it is the shared server, or add the URL that "
    'opencorvus.install_plugin() returns to "plugin" in the config of a server on this machine'
)


async def required_folder(runtime: Runtime, option: str) -> Path:
    """The folder of these files. The server is asked each time, since it may have restarted without the plugin."""
    if folder := plugin.owners_folder(await runtime.kind(), await routes.config(runtime)):
        return folder
    raise UnsupportedError(f"{option} needs the SDK's plugin, which this server has not loaded. {REMEDY}")


def request_name(request_id: str) -> str:
    """Stands for the session of a task that is yet to be created."""
    return f"request-{hashlib.sha256(request_id.encode()).hexdigest()}"


def write(folder: Path, name: str, entry: Json) -> Path:
    """Write or replace an owner's file. Without a `port` in `entry`, the plugin denies what it would have asked."""
    path = folder / f"{name}.{hashlib.sha256(entry['token'].encode()).hexdigest()[:16]}.json"
    process = {"pid": os.getpid(), "started": _start_of(os.getpid())}
    plugin.write_privately(path, json.dumps({"version": plugin.PROTOCOL, **process, **entry}).encode())
    return path


def clear_absent(folder: Path, name: str) -> None:
    """Remove the files of a session's owners that have left or died. Those of live ones stay in force."""
    for path, entry in _entries(folder, name):
        if entry is None:
            path.unlink(missing_ok=True)


def changes_calls(folder: Path, name: str) -> bool:
    """Whether a live owner of a session has a hook that may change a call's input."""
    return any(entry and entry.get("before") for _, entry in _entries(folder, name))


def _entries(folder: Path, name: str) -> Iterator[tuple[Path, Json | None]]:
    """The files of a session's owners, each with its content, or with None if the owner has left or died."""
    for path in folder.glob("*.json"):  # a pattern with the name would be compiled anew for each session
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
