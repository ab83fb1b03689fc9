"""Everything that differs between the servers. Each workaround for a server's defect is in that server's folder.

`interface.Backend` says what threads and runs need from a server. Only a backend reads the JSON of a session, a
message or an event. Each backend's code loads when a client first meets that server.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._core.detect import Line
    from .._runtime import Runtime
    from .._server.launcher import Launcher
    from .interface import Backend, Feature
    from .remote_folder import RemoteFolder

_PREFIXES = {"opencorvus": "OpenCorvus", "opencode1": "OpenCode", "opencode2": "OpenCode2"}


def _load(line: Line, module: str, suffix: str) -> Any:
    return getattr(import_module(f".{line}.{module}", __name__), _PREFIXES[line] + suffix)


@cache
def backend_class(line: Line) -> type[Backend]:
    found: type[Backend] = _load(line, "backend", "Backend")
    return found


def launcher_for(line: Line) -> Launcher:
    launcher: Launcher = _load(line, "launch", "Launcher")()
    return launcher


async def backend_of(runtime: Runtime) -> Backend:
    """The backend for a client's server and project. The first call may ask the server what it is."""
    return backend_class(await runtime.line())(runtime)


async def folder_on_server(runtime: Runtime) -> RemoteFolder:
    """The client's project folder on its server. It raises `UnsupportedError` if that server cannot sync."""
    await require(runtime, "sync")
    folder: RemoteFolder = _load(await runtime.line(), "folder", "Folder")(runtime)
    return folder


async def require(runtime: Runtime, feature: Feature) -> None:
    """Raise `UnsupportedError`, with the reason, if the client's server lacks a feature."""
    if reason := (await backend_of(runtime)).features.lacks.get(feature):
        raise UnsupportedError(reason)
