"""The `corvus server` commands, which install a server, and show and stop the shared local server."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from . import _terminal as terminal
from ._connection import JsonOption
from ._exits import Code

app = typer.Typer(
    help="Install a server, or look at or stop the shared one.", no_args_is_help=True, rich_markup_mode=None
)

_SHOWN = ("kind", "version", "url", "pid", "approvals", "log")


@app.command()
def install(
    archive: Annotated[
        Path | None,
        typer.Option(
            "--from", exists=True, dir_okay=False, help="Use this file from `npm pack`, and download nothing."
        ),
    ] = None,
) -> None:
    """Install the release of OpenCode 2 that the SDK is tested on, and print the program's path."""
    from .._server.install import ensure

    terminal.line(ensure(os.environ, archive))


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
