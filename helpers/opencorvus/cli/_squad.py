"""The `corvus squad` commands, which check Expert Squad packages."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from ..errors import SquadValidationError
from . import _terminal as terminal
from ._connection import JsonOption
from ._exits import Code

app = typer.Typer(help="Work with Expert Squad packages.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def check(
    folder: Annotated[
        Path, typer.Argument(help="Check the package in this folder, or the one with this manifest.")
    ] = Path(),
    as_json: JsonOption = False,
) -> None:
    """Check a package without a server.

    The exit code is 1 if the package has faults.
    """
    from .. import squads
    from ..squads._package import MANIFEST_FILE

    try:
        faults, unverified = [], squads.check(folder.parent if folder.name == MANIFEST_FILE else folder).unverified
    except SquadValidationError as error:
        faults, unverified = error.diagnostics, []
    if as_json:
        lists = {"faults": faults, "unverified": unverified}
        terminal.write_json({"ok": not faults} | {key: [each._asdict() for each in lists[key]] for key in lists})
    else:
        for fault in faults:
            terminal.line(terminal.escape_line(str(fault)))
        for each in unverified:
            terminal.line(terminal.escape_line(f"{each.path}: only a server can check {each.message}"))
        terminal.line(f"{folder}: {terminal.count(len(faults), 'fault') if faults else 'no faults'}")
    if faults:
        raise typer.Exit(Code.FAILED)
