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
    from .._core.detect import Kind
    from .._runtime import Runtime
    from .interface import Backend, Feature
    from .launcher import MessageApiLauncher

_FOLDERS = {"opencorvus": "opencorvus", "opencode": "opencode1"}
_PREFIXES = {"opencorvus": "OpenCorvus", "opencode": "OpenCode"}


def _load(kind: Kind, module: str, suffix: str) -> Any:
    return getattr(import_module(f".{_FOLDERS[kind]}.{module}", __name__), _PREFIXES[kind] + suffix)


@cache
def backend_class(kind: Kind) -> type[Backend]:
    found: type[Backend] = _load(kind, "backend", "Backend")
    return found


def launcher_for(kind: Kind) -> MessageApiLauncher:
    launcher: MessageApiLauncher = _load(kind, "launch", "Launcher")()
    return launcher


async def backend_of(runtime: Runtime) -> Backend:
    """The backend for a client's server and project. The first call may ask the server what it is."""
    return backend_class(await runtime.kind())(runtime)


async def require(runtime: Runtime, feature: Feature) -> None:
    """Raise `UnsupportedError`, with the reason, if the client's server lacks a feature."""
    if reason := (await backend_of(runtime)).features.lacks.get(feature):
        raise UnsupportedError(reason)
