"""The SDK's plugin as Python sees it: putting `plugin.js` in a folder, and finding it in a server's config."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from .._values.wire import Json

if TYPE_CHECKING:
    from .._core.detect import Kind

PROTOCOL = 1
CONFINEMENT_FILE = "warden.json"
"""The file beside the plugin of a confined server, with the address of its `ConfinementGuard`."""
DENIAL_PREFIX = "This call was denied: "
"""Starts the error of a call that the plugin refused. The server stores the error, so later readers find the denial."""

_SOURCES = [Path(__file__).with_name(name) for name in ("plugin.js", "conversation.js")]
_NAME = f"opencorvus-sdk-{PROTOCOL}.js"
_ASKING = ": sdk-ask; "
_PATH_PLACEHOLDER = b'"<the installed file>"'
_RUNNING = "running"  # a folder beside the plugin, with a file for the process id of each server that runs it


class PluginTraits(NamedTuple):
    """How a server treats the plugin.

    Attributes:
        loaded_mark: What the plugin adds to its own URL in the config, to prove that it runs. Where this is empty, the
            plugin writes a file instead.
        asks_first: Whether an approval comes before the plugin sees the call, and so before a hook has changed it.
        risk_without_plugin: What a user must know about such a server when it lacks the plugin.
    """

    loaded_mark: str
    asks_first: bool
    risk_without_plugin: str | None


TRAITS: dict[Kind, PluginTraits] = {
    "opencorvus": PluginTraits("", True, None),
    "opencode": PluginTraits(
        "loaded", False, "it runs a shell line that has no command, such as `> notes.md`, without asking for approval"
    ),
}


def write_privately(path: Path, data: bytes) -> None:
    """Replace a file in one step. Like any temporary file, it is readable by its owner alone."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
    os.replace(file.name, path)


def install(folder: Path) -> str:
    """Copy the plugin into a folder, where it outlives an upgrade of the SDK. Returns its URL for a server's config."""
    for name in ("owners", _RUNNING):
        (folder / name).mkdir(mode=0o700, exist_ok=True)
    path = folder.resolve() / _NAME
    code = b"".join(source.read_bytes() for source in _SOURCES)
    write_privately(path, code.replace(_PATH_PLACEHOLDER, json.dumps(str(path)).encode()))
    return path.as_uri()


def is_listed(config: Json) -> bool:
    """Whether a server's config names the plugin, on whichever machine."""
    return any(f"/{_NAME}" in str(entry) for entry in config.get("plugin") or ())


def owners_folder(kind: Kind, config: Json) -> Path | None:
    """Where the plugin of a server with this config looks for hook registrations, or None if it runs none here."""
    from urllib.request import url2pathname

    for entry in reversed(config.get("plugin") or ()):
        url = urlsplit(entry if isinstance(entry, str) else "")
        if url.scheme == "file" and url.path.endswith(f"/{_NAME}") and url.fragment == TRAITS[kind].loaded_mark:
            folder = Path(url2pathname(url.path)).with_name("owners")
            if os.access(folder, os.W_OK) and (url.fragment or _is_running(folder.with_name(_RUNNING))):
                return folder
    return None


def _is_running(marks: Path) -> bool:
    """Whether a live process has loaded the plugin. The files of processes that have ended are removed."""
    import psutil

    for mark in marks.glob("[0-9]*"):
        with suppress(psutil.Error, OSError, ValueError):
            # A process that began after the file was written has only inherited the id. Start times are inexact.
            if not psutil.pid_exists(int(mark.name)):
                mark.unlink()
            elif psutil.Process(int(mark.name)).create_time() < mark.stat().st_mtime + 2:
                return True
    return False


def start_environment(kind: Kind, env: Mapping[str, str]) -> dict[str, str]:
    """The variables that keep the plugin from holding up a start. The plugin keeps them from the agent's commands."""
    # Defect: before OpenCode loads any plugin, it waits for an npm install, which offline takes minutes to fail.
    limits = {"npm_config_fetch_retries": "0", "npm_config_fetch_timeout": "15000"} if kind == "opencode" else {}
    added = {name: value for name, value in limits.items() if name not in map(str.lower, env)}
    return added and added | {"OPENCORVUS_SDK_SERVER_ONLY": " ".join(added)}


def is_confined(folder: Path | None) -> bool:
    """Whether the server with this folder of hook registrations is confined."""
    return folder is not None and folder.with_name(CONFINEMENT_FILE).exists()


def as_written(tool: str, given: Json) -> Json:
    """A call's input without the empty command that the plugin puts before a shell line to make OpenCode ask."""
    line = given.get("command")
    return given | {"command": line.removeprefix(_ASKING)} if tool == "bash" and isinstance(line, str) else given
