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
    help="Install a server, or manage the shared background server.", no_args_is_help=True, rich_markup_mode=None
)

_SHOWN = ("kind", "version", "url", "pid", "approvals", "log")


@app.command()
def install(
    archive: Annotated[
        Path | None,
        typer.Option(
            "--from",
            exists=True,
            dir_okay=False,
            help="Install from this file, which `npm pack` made, instead of downloading.",
        ),
    ] = None,
) -> None:
    """Install OpenCode 2, and print the program's path.

    This installs the release that the SDK is tested on.
    """
    from .._server.install import ensure

    terminal.line(ensure(os.environ, archive))


@app.command()
def status(as_json: JsonOption = False) -> None:
    """Describe the shared server.

    The exit code is 3 if the server is not running or does not answer.
    """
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
    """Stop the shared server and the turns that it is running."""
    from .. import local_server

    terminal.line("Stopped the shared server." if local_server.stop() else "The shared server is not running.")
