"""Tells whether a turn's server is still running, for a caller on another server that shares its database.

The stored messages of a slow turn look just like those of a turn whose server has crashed. So a prompt with a key
records its server's process, and the caller looks for that process.
"""

from __future__ import annotations

import socket
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.wire import Json
from . import commands, routes

if TYPE_CHECKING:
    from ..._runtime import Runtime

_CLOCK_SLACK = 2.0  # The system reports a process's start only to the second.


async def identify(runtime: Runtime) -> Json:
    """The process of this client's server. It is asked for each time, because the server may have been restarted."""
    info = await routes.info.read_now(runtime)
    return {"hostname": info.get("hostname"), "pid": info.get("pid")}


async def is_running(runtime: Runtime, server: Json, stored_at: float) -> bool:
    """Whether the server that stored a prompt at `stored_at` is not this client's, and is known to be running."""
    own, pid = await identify(runtime), server.get("pid")
    if server == own or server.get("hostname") != own["hostname"] or not isinstance(pid, int) or pid <= 0:
        return False
    if runtime.settings.is_loopback and own["hostname"] == socket.gethostname():
        return await runtime.io.offload(_is_server_here, pid, stored_at)
    line = f"tr '\\0' '\\n' </proc/{pid}/cmdline | grep -qx serve"
    found = await commands.run_command(runtime, line, {}, timeout=SOURCES.timing.patience, stop=runtime.io.signal())
    return found.exit_code == 0


def _is_server_here(pid: int, stored_at: float) -> bool:
    """The id of a process that has ended can be given to a newer one, which does not count."""
    import psutil

    try:
        process = psutil.Process(pid)
        return "serve" in process.cmdline() and process.create_time() < stored_at + _CLOCK_SLACK
    except psutil.Error:
        return False
