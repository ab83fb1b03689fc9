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
    from .._transport.context import Core
    from .._transport.detect import Kind
    from .base import Dialect, Feature
    from .launcher import Launcher
    from .tool_entries import ToolAddress, ToolEntries

_PREFIXES = {"opencorvus": "OpenCorvus", "opencode": "OpenCode"}


def _side(kind: Kind, module: str, suffix: str) -> Any:
    return getattr(import_module(f".{kind}.{module}", __name__), _PREFIXES[kind] + suffix)


@cache
def dialect_for(kind: Kind) -> Dialect:
    dialect: Dialect = _side(kind, "sessions", "Dialect")()
    return dialect


def launcher_for(kind: Kind) -> Launcher:
    launcher: Launcher = _side(kind, "launch", "Launcher")()
    return launcher


def tool_entries_for(kind: Kind, core: Core, host: ToolAddress) -> ToolEntries:
    entries: ToolEntries = _side(kind, "tools", "Tools")(core, host)
    return entries


async def exact_tool_entries(core: Core, host: ToolAddress, entries: ToolEntries) -> ToolEntries:
    """`entries`, or those of the server's own generation. Telling that takes requests."""
    if await core.kind() == "opencorvus":
        from .opencorvus.generation import hides_tools
        from .opencorvus.later_tools import LaterTools

        if await hides_tools(core):
            return LaterTools(core, host)
    return entries


async def dialect_of(core: Core) -> Dialect:
    """The dialect of the client's server."""
    dialect = dialect_for(await core.kind())
    dialect.watch(core)
    return dialect


async def require(core: Core, feature: Feature) -> None:
    """Raise `UnsupportedError`, with the reason, if the client's server lacks a feature."""
    if reason := (await dialect_of(core)).lacks.get(feature):
        raise UnsupportedError(reason)
