"""Keeps a private copy of each file that the SDK overwrites or deletes. Every function here blocks.

A backup is a folder of plain files under `backups/` in the state folder, so no git command can remove it:

    backup.json     the format version, the project's folder, and each file's mode and owner
    files/          the files, under their own paths
    commits.bundle  the commits of a removed worktree, if it had any
"""

from __future__ import annotations

import os
import secrets
import shlex
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from attrs import frozen

from .._core.json_file import VersionedJsonFile
from .._core.state import state_folder
from .._values.wire import Json
from .disk import Access, File, remove_tree

KEPT_DAYS = 30
BUNDLE = "commits.bundle"
_FORMAT_VERSION = 1


@frozen
class Backup:
    """The files that one call replaced.

    Attributes:
        root: The folder that the paths start from.
        action: What made the backup, such as "rollback".
        created: When it was made, in seconds since the epoch.
        modes: The git mode of each file, and its permissions and owner if they are known.
    """

    folder: Path
    root: Path
    action: str
    created: float
    modes: dict[str, tuple[str, Access | None]]

    @classmethod
    def save(cls, root: Path, action: str, files: Iterable[tuple[str, File]]) -> Backup:
        """Make a backup of these paths and files, and flush it to the disk. Backups that have expired are removed."""
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        _remove_expired()
        folder = _folder() / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
        folder.mkdir(mode=0o700)
        backup = cls(folder, root, action, time.time(), {})
        for path, file in files:
            backup.modes[path] = file.mode, file.access
            (copy := folder / "files" / path).parent.mkdir(parents=True, exist_ok=True)
            copy.touch(0o600)
            with copy.open("wb") as stream:
                stream.write(file.data)
                stream.flush()
                os.fsync(stream.fileno())
        facts = {"root": str(root), "action": action, "created": backup.created, "files": backup.modes}
        _manifest(folder).write(facts, durable=True)
        return backup

    @classmethod
    def open(cls, name: str | Path) -> Backup | None:
        """Return the backup with this name or path, or None if there is none."""
        folder = _folder() / name

        def parse(data: Json) -> Backup:
            modes = {path: (mode, access and Access(*access)) for path, (mode, access) in data["files"].items()}
            return cls(folder, Path(data["root"]), data["action"], data["created"], modes)

        return _manifest(folder).read(parse)

    @classmethod
    def all(cls) -> list[Backup]:
        """Return every backup, newest first."""
        found = filter(None, (cls.open(path.parent) for path in _folder().glob("*/backup.json")))
        return sorted(found, key=lambda backup: backup.created, reverse=True)

    def load(self, paths: Iterable[str]) -> dict[str, File]:
        return {
            path: File(self.modes[path][0], (self.folder / "files" / path).read_bytes(), self.modes[path][1])
            for path in paths
        }


def how_to_restore(folder: Path) -> str:
    """Return the end of a sentence that says where files are kept, and how to get them back."""
    text = f"kept for {KEPT_DAYS} days in {folder}. `corvus restore {shlex.quote(folder.name)}` brings the files back"
    return f"{text}, and `git fetch` reads the commits from {BUNDLE} there" if (folder / BUNDLE).exists() else text


def _folder() -> Path:
    return state_folder() / "backups"


def _manifest(folder: Path) -> VersionedJsonFile:
    return VersionedJsonFile(folder / "backup.json", _FORMAT_VERSION, f"copy the files from {folder / 'files'}")


def _remove_expired() -> None:
    for folder in _folder().iterdir():
        with suppress(FileNotFoundError):  # Another process may be removing it.
            if time.time() - folder.stat().st_mtime > KEPT_DAYS * 86400:
                remove_tree(folder)
