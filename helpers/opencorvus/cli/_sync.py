"""The `corvus sync` and `corvus pull` commands, which copy files to and from a server's project."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from . import _terminal as terminal
from ._connection import EmbeddedOption, JsonOption, KindOption, Target, TrustOption, UrlOption
from ._exits import Code

if TYPE_CHECKING:
    from ..projects import PullResult, SyncProgress, SyncResult

_STAGES = {"hash": "Reading", "delete": "Deleting", "upload": "Uploading"}


def sync(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="Send this folder.")] = Path(),
    *,
    directory: Annotated[
        str, typer.Option("--directory", "-C", metavar="PATH", help="Send it to this project folder on the server.")
    ],
    delete: Annotated[
        bool,
        typer.Option(
            "--delete", help="Delete files on the server that an earlier sync sent and that you have since removed."
        ),
    ] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="If a file has changed on both sides, replace the server's copy.")
    ] = False,
    no_shell: Annotated[bool, typer.Option("--no-shell", help="Do not run any shell command on the server.")] = False,
    as_json: JsonOption = False,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
    trust_project: TrustOption = None,
) -> None:
    """Send a folder's changes to a project on the server."""
    with (
        Target(url, directory, kind, embedded, trust_project=trust_project).connect() as client,
        terminal.progress_bars() as show,
    ):

        def on_progress(step: SyncProgress) -> None:
            show(_STAGES[step.stage], step.done, step.total)

        result = client.projects.sync(
            folder, delete=delete, overwrite=overwrite, on_progress=on_progress, shell=not no_shell
        )
    if as_json:
        terminal.write_json(asdict(result))
    else:
        _report(result, f"{len(result.uploaded):,} uploaded")
    if result.conflicts:
        terminal.note("The server's copies of the conflicting files stay as they are. --overwrite replaces them.")
        raise typer.Exit(Code.CONFLICTS)


def pull(
    folder: Annotated[Path, typer.Argument(exists=True, file_okay=False, help="Update this folder.")] = Path(),
    *,
    directory: Annotated[
        str, typer.Option("--directory", "-C", metavar="PATH", help="Download from this project folder on the server.")
    ],
    as_json: JsonOption = False,
    url: UrlOption = None,
    kind: KindOption = None,
    embedded: EmbeddedOption = False,
    trust_project: TrustOption = None,
) -> None:
    """Download what has changed on the server since the last sync."""
    with Target(url, directory, kind, embedded, trust_project=trust_project).connect() as client:
        result = client.projects.pull(folder)
    if as_json:
        terminal.write_json(asdict(result))
    else:
        _report(result, f"{len(result.downloaded):,} downloaded")
        if result.backup:
            terminal.note(f"`corvus restore {Path(result.backup).name}` brings back the files that were replaced.")
    if result.conflicts:
        terminal.note("Both copies of the conflicting files stay as they are.")
        raise typer.Exit(Code.CONFLICTS)


def _report(result: SyncResult | PullResult, copied: str) -> None:
    inexact = sorted(result.reasons.keys() - {*result.skipped, *result.conflicts})
    for label, paths in (("note", inexact), ("skipped", result.skipped), ("conflict", result.conflicts)):
        for path in paths:
            terminal.line(terminal.escape_line(f"{label}: {path}: {result.reasons[path]}"))
    terminal.line(
        f"{copied}, {len(result.deleted):,} deleted, {len(result.skipped):,} skipped, "
        + terminal.count(len(result.conflicts), "conflict")
    )
