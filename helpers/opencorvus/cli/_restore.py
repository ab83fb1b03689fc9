"""The `corvus restore` command, which brings back files that the SDK has overwritten or deleted."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from . import _terminal as terminal

if TYPE_CHECKING:
    from .._files.backups import Backup


def restore(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="[BACKUP]", help="Restore the backup with this name or path. Without one, all are listed."
        ),
    ] = None,
    paths: Annotated[
        list[str] | None, typer.Argument(help="Restore only these files or folders, named as --list shows them.")
    ] = None,
    *,
    only_list: Annotated[bool, typer.Option("--list", help="List the backup's files, and restore nothing.")] = False,
    to: Annotated[
        Path | None,
        typer.Option("--to", file_okay=False, help="Put the files in this folder instead of where they were."),
    ] = None,
) -> None:
    """Bring back files from a backup.

    The SDK makes a backup before it replaces or deletes your files, as in `corvus undo` and `corvus pull`, and when
    it removes a worktree that has changes.
    """
    from .._files import disk
    from .._files.backups import KEPT_DAYS, Backup, how_to_restore
    from .._files.writing import writer_for

    if name is None:
        return _list_backups(Backup.all())
    if not (backup := Backup.open(name)):
        raise ValueError(f"cannot restore: there is no backup {name!r}. Backups are kept for {KEPT_DAYS} days")
    chosen = _choose(backup, paths) if paths else sorted(backup.modes)
    if only_list:
        for path in chosen:
            terminal.line(terminal.escape_line(path))
        return None
    root, files = (to or backup.root).resolve(), backup.load(chosen)
    root.mkdir(parents=True, exist_ok=True)
    with writer_for(root) as writer:
        if blocked := disk.obstructed(root, files):
            raise ValueError(f"cannot restore {blocked[0]!r}: a folder, file or link is in its way. Use --to FOLDER")
        replaced = writer.write("restore", files)
    terminal.line(terminal.escape_line(f"Restored {terminal.count(len(files), 'file')} to {root}"))
    if replaced:
        terminal.note(f"The files that they replaced are {how_to_restore(replaced)}.")
    return None


def _choose(backup: Backup, paths: list[str]) -> list[str]:
    chosen: set[str] = set()
    for given in paths:
        if not (found := [path for path in backup.modes if Path(path).is_relative_to(given)]):
            raise ValueError(f"cannot restore {given!r}: the backup has no such file. --list shows its files")
        chosen.update(found)
    return sorted(chosen)


def _list_backups(backups: list[Backup]) -> None:
    for backup in backups:
        count = terminal.count(len(backup.modes), "file")
        terminal.line(terminal.escape_line(f"{backup.folder.name}  {backup.action}  {count}  {backup.root}"))
    if not backups:
        terminal.note("There are no backups.")
