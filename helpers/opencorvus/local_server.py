"""Manage the shared server that `OpenCorvus.local()` finds or starts."""

from __future__ import annotations

from typing import Unpack

from ._core.io import SyncIO, drive
from ._core.starting import async_io
from ._launch.servers import shared_options, shared_server
from ._options import LocalOptions
from ._server.shared import LocalServer

__all__ = ["LocalServer", "restart", "restart_async", "status", "status_async", "stop", "stop_async"]


def status() -> LocalServer | None:
    """Look for the shared server, without starting one.

    Returns:
        The server, or None if none is running.

    Raises:
        ServerStartError: The SDK's state folder cannot be used.
    """
    return drive(shared_server(SyncIO()).status())


def restart(**options: Unpack[LocalOptions]) -> LocalServer:
    """Stop the shared server, if one runs, and start one.

    The new server has another address and password, so make new clients afterwards.

    Args:
        **options: Those of `LocalOptions` but `directory`. Options that are left out stay as they were.

    Returns:
        The new server.

    Raises:
        ServerStartError: The program is missing, exits, takes too long, or refuses its config.
    """
    return drive(shared_server(SyncIO()).restart(shared_options(options)))


def stop() -> bool:
    """Abort the shared server's turns and end it, with all the processes that it started.

    Returns:
        False if none was running.

    Raises:
        ServerStartError: The SDK's state folder cannot be used, or another process holds its lock for too long.
    """
    return drive(shared_server(SyncIO()).stop())


async def status_async() -> LocalServer | None:
    """`status` for async code."""
    return await shared_server(async_io()).status()


async def restart_async(**options: Unpack[LocalOptions]) -> LocalServer:
    """`restart` for async code."""
    return await shared_server(async_io()).restart(shared_options(options))


async def stop_async() -> bool:
    """`stop` for async code."""
    return await shared_server(async_io()).stop()
