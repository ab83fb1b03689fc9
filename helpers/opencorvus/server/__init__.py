"""Start OpenCorvus or OpenCode as a child process."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .options import LocalOptions, ServerOptions

if TYPE_CHECKING:
    from .process import ServerProcess, start_server, start_server_async
    from .process import launch as launch

__all__ = ["LocalOptions", "ServerOptions", "ServerProcess", "start_server", "start_server_async"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # Every client imports the option types; only one that starts a server pays for the rest.
        if name not in (*__all__, "launch"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import process

        return getattr(process, name)
