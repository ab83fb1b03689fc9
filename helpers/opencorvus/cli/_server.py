"""The `corvus server` commands, which show and stop the shared local server."""

from __future__ import annotations

import typer

from . import _terminal as terminal
from ._connection import JsonOption
from ._exits import Code

app = typer.Typer(help="Look at or stop the shared local server.", no_args_is_help=True, rich_markup_mode=None)

_SHOWN = ("kind", "version", "url", "pid", "approvals", "log")


@app.command()
def status(as_json: JsonOption = False) -> None:
    """Describe the shared server. Exits with 3 unless it runs and answers."""
    from .. import local_server

    server = local_server.status()
    facts = {name: getattr(server, name) for name in _SHOWN} if server else {}
    if as_json:
        terminal.write_json({"running": server is not None, **facts})
    elif server:
        for name, value in facts.items():
            terminal.line(f"{name:10} {value or 'unknown: the server does not answer'}")
    else:
        terminal.line("The shared server is not running.")
    if not (server and server.version):
        raise typer.Exit(Code.NO_SERVER)


@app.command()
def stop() -> None:
    """Abort the shared server's turns and end it."""
    from .. import local_server

    terminal.line("Stopped the shared server." if local_server.stop() else "The shared server is not running.")
