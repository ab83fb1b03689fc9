"""Writes changes to the user's files, either all of them or none. Every function here blocks."""

from __future__ import annotations

import os
import secrets
import shutil
import stat
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from .contents import EXECUTABLE, LINK, PLAIN, File
from .snapshots import PROBE


def on_disk(root: Path, path: str, like: File | None) -> File | None:
    """Read the file at a path, or return None. On Windows, which has no modes, `like` supplies the mode."""
    file = root / path
    if _blocker(root, path) or not os.path.lexists(file):
        return None
    if file.is_symlink():
        return File(LINK, os.fsencode(os.readlink(file)))
    if not file.is_file():
        return None
    mode = like.mode if like and os.name == "nt" else EXECUTABLE if file.stat().st_mode & stat.S_IXUSR else PLAIN
    return File(mode, file.read_bytes())


def obstructed(root: Path, wanted: Mapping[str, File | None]) -> list[str]:
    """Return the paths that cannot be written without destroying another file or following a link."""
    leaving = {root / path for path, file in wanted.items() if file is None}

    def in_the_way(path: str) -> Iterable[Path]:
        target = root / path
        if blocker := _blocker(root, path):
            return [blocker]
        if target.is_dir() and not target.is_symlink():
            return (each for each in target.rglob("*") if each.is_symlink() or not each.is_dir())
        return ()

    return [path for path, file in wanted.items() if file and not leaving.issuperset(in_the_way(path))]


def _blocker(root: Path, path: str) -> Path | None:
    """Return the file or link that exists where this path needs a folder, if there is one."""
    folders = (root / parent for parent in reversed(Path(path).parents[:-1]))
    return next((each for each in folders if each.is_symlink() or (each.exists() and not each.is_dir())), None)


def write(root: Path, project: Path, wanted: Mapping[str, File | None]) -> None:
    """Write these files, and remove those that are None. An error or Ctrl-C undoes every change."""
    backup_folder = project / f"{PROBE}{secrets.token_hex(8)}"
    backup_folder.mkdir(mode=0o700)
    with ExitStack() as undo:
        # If a file could not be restored, `rmdir` fails and the backup of that file is kept.
        undo.callback(backup_folder.rmdir)
        for number, (path, file) in enumerate(sorted(wanted.items(), key=lambda pair: pair[1] is not None)):
            target, old = root / path, backup_folder / str(number)
            if os.path.lexists(target):
                os.rename(target, old)
                undo.callback(os.rename, old, target)
            if file:
                for folder in reversed([each for each in target.parents if not each.exists()]):
                    folder.mkdir()
                    undo.callback(folder.rmdir)
                undo.callback(target.unlink, missing_ok=True)
                _create(target, file, old)
        undo.pop_all()
    shutil.rmtree(backup_folder)
    for path in (path for path, file in wanted.items() if file is None):
        with suppress(OSError):  # Removal stops at the first folder that is not empty.
            for folder in (root / path).relative_to(project).parents[:-1]:
                (project / folder).rmdir()


def _create(target: Path, file: File, old: Path) -> None:
    if file.mode == LINK:
        os.symlink(os.fsdecode(file.data), target)
        return
    target.touch(0o777 if file.mode == EXECUTABLE else 0o666, exist_ok=False)
    with target.open("wb") as stream:
        # The old permissions are kept, so that a private file stays private.
        if old.is_file() and not old.is_symlink():
            bits = stat.S_IMODE(old.stat().st_mode)
            if bool(bits & stat.S_IXUSR) != (file.mode == EXECUTABLE):
                bits = bits | (bits & 0o444) >> 2 if file.mode == EXECUTABLE else bits & ~0o111
            target.chmod(bits)
        stream.write(file.data)
