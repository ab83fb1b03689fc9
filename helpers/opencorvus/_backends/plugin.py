"""The SDK's plugin as Python sees it: how each server treats it, and how to find it through a server's config."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from .._values.wire import Json

if TYPE_CHECKING:
    from .._core.detect import Line

PROTOCOL = 1
# A running server may have the plugin of an earlier release, so these two names on disk cannot change.
REGISTRATIONS = "owners"
"""The folder beside the plugin in which a client registers its hooks for a session."""
CONFINEMENT_FILE = "warden.json"
"""The file beside the plugin of a confined server, with the address of its `ConfinementGuard`."""
DENIAL_PREFIX = "This call was denied: "
"""Starts the error of a call that the plugin refused. The server stores the error, so later readers find the denial."""

GREETINGS = "greetings"
"""The folder beside the plugin in which a client leaves its address, for the plugin to call."""

NAME = f"opencorvus-sdk-{PROTOCOL}.js"
OPENCODE2_NAME = f"opencorvus-sdk-{PROTOCOL}"  # On OpenCode 2 a plugin is a folder.
_LISTEN_SECONDS = 10.0
_ASKING = ": sdk-ask; "
RUNNING = "running"  # This folder has a file for each server that runs the plugin: its pid names the plugin's port.


class PluginTraits(NamedTuple):
    """How a server treats the plugin.

    Attributes:
        asks_first: Whether an approval comes before the plugin sees the call, and so before a hook has changed it.
        asks_about_redirects: Whether the server itself asks for approval of each step of a redirect.
        runs_redirections_unasked: Whether a shell line without a command needs the plugin to be asked about.
    """

    asks_first: bool
    asks_about_redirects: bool
    runs_redirections_unasked: bool = False


TRAITS: dict[Line, PluginTraits] = {
    "opencorvus": PluginTraits(True, False),
    # Defect: the server consults no rule for a line in which it finds no command.
    "opencode1": PluginTraits(False, False, runs_redirections_unasked=True),
    "opencode2": PluginTraits(False, True),
}


def write_privately(path: Path, data: bytes) -> None:
    """Replace a file in one step. Like any temporary file, it is readable by its owner alone."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
        file.write(data)
    os.replace(file.name, path)


def is_listed(config: Json) -> bool:
    """Whether a server's config names the plugin, on whichever machine."""
    return any(f"/{NAME}" in str(entry) for entry in config.get("plugin") or ())


def registrations_folder(line: Line, config: Json) -> Path | None:
    """Where the plugin of a server with this config looks for hook registrations, or None if it has none here.

    Only a greeting proves that the plugin works.
    """
    from urllib.request import url2pathname

    key, name = ("plugins", OPENCODE2_NAME) if line == "opencode2" else ("plugin", NAME)
    mark = "loaded" if line == "opencode1" else ""  # There the plugin adds this to its own URL.
    for entry in reversed(config.get(key) or ()):
        url = urlsplit(str(entry.get("package") if isinstance(entry, dict) else entry))
        if url.scheme == "file" and url.path.endswith(f"/{name}") and url.fragment == mark:
            folder = Path(url2pathname(url.path)).with_name(REGISTRATIONS)
            if os.access(folder, os.W_OK):
                return folder
    return None


def ports(folder: Path) -> Iterator[int]:
    """The ports on which live processes run the plugin that has this folder of hook registrations.

    This blocks while a plugin that has just been loaded opens its port.
    """
    import psutil

    for mark in folder.with_name(RUNNING).glob("[0-9]*"):
        with suppress(psutil.Error, OSError, ValueError):
            # A process that began after the file was written has only inherited the id. Start times are inexact.
            if not psutil.pid_exists(int(mark.name)):
                mark.unlink()
            elif psutil.Process(int(mark.name)).create_time() < mark.stat().st_mtime + 2:
                give_up = time.monotonic() + _LISTEN_SECONDS
                while not (port := mark.read_text()) and time.monotonic() < give_up:
                    time.sleep(0.02)
                yield int(port)


def is_confined(folder: Path | None) -> bool:
    """Whether the server with this folder of hook registrations is confined."""
    return folder is not None and folder.with_name(CONFINEMENT_FILE).exists()


def as_written(tool: str, given: Json) -> Json:
    """A call's input without the empty command that the plugin puts before a shell line to make OpenCode ask."""
    line = given.get("command")
    return given | {"command": line.removeprefix(_ASKING)} if tool == "bash" and isinstance(line, str) else given
