"""The SDK's plugin as Python sees it: putting its code in a folder, and finding it in a server's config."""

from __future__ import annotations

import json
import os
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from .._server.control import ControlClient, RunningServer
from .._server.environment import WITHHELD
from .._server.tree import MARK
from .._values.wire import Json
from ..errors import OpenCorvusError

if TYPE_CHECKING:
    from .._core.detect import Line
    from .._server.plan import LaunchPlan

PROTOCOL = 1
CONFINEMENT_FILE = "warden.json"
"""The file beside the plugin of a confined server, with the address of its `ConfinementGuard`."""
DENIAL_PREFIX = "This call was denied: "
"""Starts the error of a call that the plugin refused. The server stores the error, so later readers find the denial."""

GREETINGS = "greetings"
"""The folder beside the plugin in which a client leaves its address, for the plugin to call."""

_HERE = Path(__file__).parent
_SOURCES = [_HERE / name for name in ("guards.js", "plugin.js", "conversation.js")]
_OPENCODE2_SOURCES = [
    _HERE / name
    for name in ("guards.js", "opencode2/instructions.js", "opencode2/python_tools.js", "opencode2/plugin.js")
]
_NAME = f"opencorvus-sdk-{PROTOCOL}.js"
_OPENCODE2_NAME = f"opencorvus-sdk-{PROTOCOL}"  # On OpenCode 2 a plugin is a folder.
_LISTEN_SECONDS = 10.0
_ASKING = ": sdk-ask; "
_SETTINGS_PLACEHOLDER = b'"<the settings>"'
_RUNNING = "running"  # This folder has a file for each server that runs the plugin: its pid names the plugin's port.


class PluginTraits(NamedTuple):
    """How a server treats the plugin.

    Attributes:
        asks_first: Whether an approval comes before the plugin sees the call, and so before a hook has changed it.
        asks_about_redirects: Whether the server itself asks for approval of each step of a redirect.
        risk_without_plugin: What a user must know about such a server when it lacks the plugin.
    """

    asks_first: bool
    asks_about_redirects: bool
    risk_without_plugin: str | None


_RISK = "it runs a shell line that has no command, such as `{}`, without asking for approval"
TRAITS: dict[Line, PluginTraits] = {
    "opencorvus": PluginTraits(True, False, None),
    "opencode1": PluginTraits(False, False, _RISK.format("> notes.md")),
    "opencode2": PluginTraits(False, True, _RISK.format("cd . > notes.md")),
}


def write_privately(path: Path, data: bytes) -> None:
    """Replace a file in one step. Like any temporary file, it is readable by its owner alone."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
    os.replace(file.name, path)


def install(folder: Path, line: Line | None = None) -> str:
    """Copy the plugin into a folder, where it outlives an upgrade of the SDK. Returns its URL for a server's config.

    OpenCode 2 has a form of its own. The other servers share one.
    """
    for name in ("owners", _RUNNING, GREETINGS):
        (folder / name).mkdir(mode=0o700, exist_ok=True)
    folder = folder.resolve()
    settings: Json = {"folder": str(folder), "withheld": WITHHELD, "serverMark": MARK}
    if line != "opencode2":
        _write_code(path := folder / _NAME, _SOURCES, settings | {"file": str(path)})
        return path.as_uri()
    from .opencode2.names import for_plugin

    (path := folder / _OPENCODE2_NAME).mkdir(mode=0o700, exist_ok=True)
    _write_code(path / "index.js", _OPENCODE2_SOURCES, settings | {"file": str(path)} | for_plugin())
    write_privately(path / "bash", (_HERE / "opencode2" / "gate.sh").read_bytes())  # The name tells the kind of shell.
    (path / "bash").chmod(0o700)
    return path.as_uri()


def _write_code(path: Path, sources: list[Path], settings: Json) -> None:
    code = b"\n".join(source.read_bytes() for source in sources)
    code = code.replace(_SETTINGS_PLACEHOLDER, json.dumps(settings).encode())
    # OpenCode 2 loads a plugin again when its file is replaced, and the calls that are under way would lose it.
    if not (path.exists() and path.read_bytes() == code):
        write_privately(path, code)


def config_entries(plan: LaunchPlan, url: str) -> tuple[str, list[object]]:
    """The key of a server's config that lists its plugins, and what the SDK adds to that list."""
    if plan.launcher.name != "opencode2":
        return "plugin", [url]
    from .opencode2.rules import plugin_entries

    return "plugins", plugin_entries(url, plan.approvals, plan.config, plan.env)


def failed_to_load(plan: LaunchPlan, server: RunningServer, folder: Path | None) -> bool:
    """Whether a server that has just started is known to lack the plugin. OpenCode 2 may still be loading it."""
    if plan.launcher.name == "opencorvus":  # It loads its plugins only when it opens a project.
        with suppress(OpenCorvusError), ControlClient(server, plan.timeout) as client:
            client.request("GET", "/agent", directory=plan.directory)
    return folder is None or (plan.launcher.name != "opencode2" and not any(ports(folder)))


def is_listed(config: Json) -> bool:
    """Whether a server's config names the plugin, on whichever machine."""
    return any(f"/{_NAME}" in str(entry) for entry in config.get("plugin") or ())


def owners_folder(line: Line, config: Json) -> Path | None:
    """Where the plugin of a server with this config looks for hook registrations, or None if it has none here.

    Only a greeting proves that the plugin works.
    """
    from urllib.request import url2pathname

    key, name = ("plugins", _OPENCODE2_NAME) if line == "opencode2" else ("plugin", _NAME)
    mark = "loaded" if line == "opencode1" else ""  # There the plugin adds this to its own URL.
    for entry in reversed(config.get(key) or ()):
        url = urlsplit(str(entry.get("package") if isinstance(entry, dict) else entry))
        if url.scheme == "file" and url.path.endswith(f"/{name}") and url.fragment == mark:
            folder = Path(url2pathname(url.path)).with_name("owners")
            if os.access(folder, os.W_OK):
                return folder
    return None


def ports(folder: Path) -> Iterator[int]:
    """The ports on which live processes run the plugin that has this folder of hook registrations.

    This blocks while a plugin that has just been loaded opens its port.
    """
    import psutil

    for mark in folder.with_name(_RUNNING).glob("[0-9]*"):
        with suppress(psutil.Error, OSError, ValueError):
            # A process that began after the file was written has only inherited the id. Start times are inexact.
            if not psutil.pid_exists(int(mark.name)):
                mark.unlink()
            elif psutil.Process(int(mark.name)).create_time() < mark.stat().st_mtime + 2:
                give_up = time.monotonic() + _LISTEN_SECONDS
                while not (port := mark.read_text()) and time.monotonic() < give_up:
                    time.sleep(0.02)
                yield int(port)


def start_environment(line: Line, env: Mapping[str, str]) -> dict[str, str]:
    """The variables that keep the plugin from holding up a start. The plugin keeps them from the agent's commands."""
    # Defect: before OpenCode loads any plugin, it waits for an npm install, which offline takes minutes to fail.
    limits = {"npm_config_fetch_retries": "0", "npm_config_fetch_timeout": "15000"} if line == "opencode1" else {}
    added = {name: value for name, value in limits.items() if name not in map(str.lower, env)}
    return added and added | {"OPENCORVUS_SDK_SERVER_ONLY": " ".join(added)}


def is_confined(folder: Path | None) -> bool:
    """Whether the server with this folder of hook registrations is confined."""
    return folder is not None and folder.with_name(CONFINEMENT_FILE).exists()


def as_written(tool: str, given: Json) -> Json:
    """A call's input without the empty command that the plugin puts before a shell line to make OpenCode ask."""
    line = given.get("command")
    return given | {"command": line.removeprefix(_ASKING)} if tool == "bash" and isinstance(line, str) else given
