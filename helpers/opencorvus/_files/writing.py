"""Writes changes to the user's files, either all of them or none. Every function here blocks.

A write first saves a backup of the files that it will replace, and then a journal. It replaces each file in one step,
and removes the journal at the end. If the process is killed, the next call finds the journal and undoes the write.
"""

from __future__ import annotations

import os
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from attrs import asdict, frozen

from .._core.json_file import VersionedJsonFile
from .._core.logs import log
from .._core.state import state_folder
from . import disk
from .backups import Backup, how_to_restore
from .disk import EXECUTABLE, LINK, Access, File

# The SDK's temporary files in a project have names that start with this.
PROBE = ".opencorvus-probe-"
_FORMAT_VERSION = 1

# This maps a folder, which ends with a slash, to the access with which it is created if it is missing.
# None means that the folder is removed if it is empty.
Folders = Mapping[str, Access | None]


@frozen
class _Journal:
    """A write that is under way.

    Attributes:
        backup: The name of the backup that has the old files.
        written: The digest of each new file, or None for a file that is deleted.
        folders: The folders that the write may create or remove, as they were before it.
    """

    backup: str
    written: dict[str, str | None]
    folders: dict[str, list[int] | None]


class Writer:
    """Writes to one folder. `writer_for` makes it."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._journal = _journal_file(root)

    def write(self, action: str, wanted: Mapping[str, File | None], folders: Folders | None = None) -> Path | None:
        """Write these files, and remove those that are None. Return the backup's folder, if a file was replaced.

        A file keeps the permissions and the owner of the one that it replaces, unless it has an `access` of its own.
        Without `folders`, the folders that become empty are removed. An error or Ctrl-C undoes every change.
        """
        root = self._root
        if not wanted and not folders:
            return None
        if folders is None:
            folders = {each: None for path, file in wanted.items() if not file for each in disk.folders_of(path)}
        old = {path: file for path in wanted if (file := disk.read(root, path))}
        backup = Backup.save(root, action, old.items())
        touched = {*folders, *(each for path in wanted for each in disk.folders_of(f"{path}/"))}
        journal = _Journal(
            backup.folder.name,
            {path: _digest(file) for path, file in wanted.items()},
            {folder: _folder_access(root / folder) for folder in touched},
        )
        try:
            self._journal.write(asdict(journal), durable=True)
            self._replace(wanted, folders, journal)
        except BaseException as error:
            if old:
                error.add_note(f"The files from before the {action} are {how_to_restore(backup.folder)}.")
            self._undo(journal)
            raise
        self._journal.path.unlink()
        if not old:
            disk.remove_tree(backup.folder)
            return None
        log.info("what the %s replaced is %s", action, how_to_restore(backup.folder))
        return backup.folder

    def _recover(self) -> None:
        journal = self._journal.read(lambda data: _Journal(data["backup"], data["written"], data["folders"]))
        if journal:
            log.warning("undoing an interrupted write to %s", self._root)
            self._undo(journal)

    def _undo(self, journal: _Journal) -> None:
        """Put back the files that the write has replaced. A file that somebody has changed since is left alone."""
        root = self._root
        for folder in ("", *journal.folders):
            with suppress(OSError):
                (root / folder / f"{PROBE}{journal.backup}").unlink()
        if backup := Backup.open(journal.backup):  # It is missing once it has expired.
            present = {path: disk.read(root, path) for path in journal.written}
            done = [path for path, digest in journal.written.items() if _digest(present[path]) == digest]
            old = backup.load(backup.modes.keys() & done)
            wanted = {path: old.get(path) for path in done if present[path] or path in old}
            for path in disk.obstructed(root, wanted):
                del wanted[path]
            if replaced := {path: file for path in wanted if (file := present[path])}:
                Backup.save(root, f"interrupted {backup.action}", replaced.items())
            folders = {path: Access(*access) if access else None for path, access in journal.folders.items()}
            self._replace(wanted, folders, journal)
        self._journal.path.unlink(missing_ok=True)

    def _replace(self, wanted: Mapping[str, File | None], folders: Folders, journal: _Journal) -> None:
        root = self._root
        # Deletions come last, so that a file which moves is never missing from both places.
        for path, file in sorted(wanted.items(), key=lambda pair: (pair[1] is None, pair[0])):
            target = root / path
            if file:
                for other in disk.in_the_way(root, path):
                    if wanted.get(other.relative_to(root).as_posix(), file) is None:
                        other.unlink()
                if _folder_access(target):
                    for folder, _, _ in os.walk(target, topdown=False):
                        os.rmdir(folder)
                self._make_folders(path, folders)
                _replace_file(target, file, target.with_name(f"{PROBE}{journal.backup}"))
            elif not disk.blocker(root, path) and not _folder_access(target):
                target.unlink(missing_ok=True)
        for folder, access in sorted(folders.items(), reverse=True):
            if disk.blocker(root, folder):
                continue
            if access:
                self._make_folders(folder, folders)
            else:
                with suppress(OSError):  # A folder that is not empty stays.
                    (root / folder).rmdir()

    def _make_folders(self, path: str, folders: Folders) -> None:
        for folder in disk.folders_of(path):
            if not _folder_access(target := self._root / folder):
                target.mkdir()
                _set_access(target, folders.get(folder))


@contextmanager
def writer_for(root: Path) -> Iterator[Writer]:
    """Lock a folder against the SDK's other writers, and undo a write to it that was interrupted."""
    from filelock import FileLock

    journal = _journal_file(root).path
    journal.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with FileLock(journal.with_suffix(".lock")):
        writer = Writer(root)
        writer._recover()
        yield writer


def recover(root: Path) -> None:
    """Undo a write to this folder that was interrupted, or wait for one that is under way."""
    if _journal_file(root).path.exists():
        with writer_for(root):
            pass


def _journal_file(root: Path) -> VersionedJsonFile:
    path = state_folder() / "journals" / f"{sha256(os.fsencode(root)).hexdigest()[:24]}.json"
    return VersionedJsonFile(path, _FORMAT_VERSION, f"check the files in {root}, and remove the journal")


def _digest(file: File | None) -> str | None:
    return sha256(file.data).hexdigest() if file else None


def _folder_access(path: Path) -> list[int] | None:
    info = disk.status(path)
    return list(Access.of(info)) if info and stat.S_ISDIR(info.st_mode) else None


def _replace_file(target: Path, file: File, temporary: Path) -> None:
    access, present = file.access, disk.status(target)
    if not access and present and stat.S_ISREG(present.st_mode):
        access = Access.of(present)
    if file.mode == LINK:
        os.symlink(os.fsdecode(file.data), temporary)
    else:
        temporary.touch(0o600 if access else 0o777 if file.mode == EXECUTABLE else 0o666, exist_ok=False)
        with temporary.open("wb") as stream:
            stream.write(file.data)
            stream.flush()
            os.fsync(stream.fileno())
    _set_access(temporary, access and access.for_mode(file.mode))
    os.replace(temporary, target)


def _set_access(path: Path, access: Access | None) -> None:
    """Set the owner and the permissions of a new file or folder. Without `access`, root gives it its folder's owner."""
    if os.name != "nt" and (access or os.geteuid() == 0):
        _, user, group = access or Access.of(path.parent.stat())
        # Only root may give a file away, but other users may still be able to set its group.
        for owner in ((-1, group), (user, -1)):
            with suppress(OSError):
                os.chown(path, *owner, follow_symlinks=False)
    if access and not path.is_symlink():
        path.chmod(access.bits)
