"""All that differs between the servers. Each workaround for a defect is in that server's package.

A server's part has three sides, each loaded on first use: `Dialect` for sessions, `ToolEntries` for Python tools,
and `Launcher` for its process.
"""

from __future__ import annotations

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._core.detect import Kind
    from .._runtime import Runtime
    from .launcher import MessageApiLauncher
    from .message_api.backend import Dialect, Feature
    from .tool_entries import ToolAddress, ToolEntries

_PREFIXES = {"opencorvus": "OpenCorvus", "opencode": "OpenCode"}


def _side(kind: Kind, module: str, suffix: str) -> Any:
    return getattr(
        import_module(f".{kind.replace('opencode', 'opencode1')}.{module}", __name__), _PREFIXES[kind] + suffix
    )


@cache
def dialect_for(kind: Kind) -> Dialect:
    dialect: Dialect = _side(kind, "backend", "Dialect")()
    return dialect


def launcher_for(kind: Kind) -> MessageApiLauncher:
    launcher: MessageApiLauncher = _side(kind, "launch", "Launcher")()
    return launcher


def tool_entries_for(kind: Kind, runtime: Runtime, host: ToolAddress) -> ToolEntries:
    entries: ToolEntries = _side(kind, "tools", "Tools")(runtime, host)
    return entries


async def exact_tool_entries(runtime: Runtime, host: ToolAddress, entries: ToolEntries) -> ToolEntries:
    """`entries`, or those of the server's own generation. Telling that takes requests."""
    if await runtime.kind() == "opencorvus":
        from .opencorvus.generation import hides_tools
        from .opencorvus.later_tools import LaterTools

        if await hides_tools(runtime):
            return LaterTools(runtime, host)
    return entries


async def dialect_of(runtime: Runtime) -> Dialect:
    """The dialect of the client's server."""
    dialect = dialect_for(await runtime.kind())
    dialect.watch(runtime)
    return dialect


async def require(runtime: Runtime, feature: Feature) -> None:
    """Raise `UnsupportedError`, with the reason, if the client's server lacks a feature."""
    if reason := (await dialect_of(runtime)).lacks.get(feature):
        raise UnsupportedError(reason)
