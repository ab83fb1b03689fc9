"""Reads the user's files, with their permissions and owners. Every function here blocks."""

from __future__ import annotations

import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from attrs import field, frozen

LINK, EXECUTABLE, PLAIN = "120000", "100755", "100644"


class Access(NamedTuple):
    """The permission bits, the owner and the group of a file or a folder."""

    bits: int
    user: int
    group: int

    @classmethod
    def of(cls, info: os.stat_result) -> Access:
        return cls(stat.S_IMODE(info.st_mode), info.st_uid, info.st_gid)

    def for_mode(self, mode: str) -> Access:
        """Return the same access, with the executable bits that a git mode asks for."""
        if bool(self.bits & stat.S_IXUSR) == (mode == EXECUTABLE):
            return self
        return self._replace(bits=self.bits | (self.bits & 0o444) >> 2 if mode == EXECUTABLE else self.bits & ~0o111)


@frozen
class File:
    """A file's git mode and its bytes. The bytes of a symbolic link are its target.

    Attributes:
        access: Its permissions and owner, if they are known. They do not count when files are compared.
    """

    mode: str
    data: bytes
    access: Access | None = field(default=None, eq=False)


def git_mode(info: os.stat_result) -> str | None:
    """Return the mode that git gives a file, or None for a folder, a socket or a device."""
    if stat.S_ISREG(info.st_mode):
        return EXECUTABLE if info.st_mode & stat.S_IXUSR else PLAIN
    return LINK if stat.S_ISLNK(info.st_mode) else None


def stamp(info: os.stat_result) -> str:
    """Return a text that changes when a file is written or replaced."""
    return f"{info.st_size}:{info.st_mtime_ns}:{info.st_ino}"


def status(path: str | Path) -> os.stat_result | None:
    """Return the status of a path without following a link, or None if it cannot be reached."""
    try:
        return os.lstat(path)
    except OSError:
        return None


def read(root: Path, path: str, like: File | None = None) -> File | None:
    """Read the file at a path, or return None. On Windows, which has no modes, `like` supplies the mode."""
    file = root / path
    if blocker(root, path) or not (info := status(file)) or not (mode := git_mode(info)):
        return None
    if mode == LINK:
        return File(LINK, os.fsencode(os.readlink(file)), Access.of(info))
    return File(like.mode if like and os.name == "nt" else mode, file.read_bytes(), Access.of(info))


def folders_of(path: str) -> Iterator[str]:
    """Yield the folders above a relative path, outermost first. Each ends with a slash."""
    end = 0
    while end := path.find("/", end) + 1:
        yield path[:end]


def is_under(path: str, listing: Mapping[str, object] | set[str]) -> bool:
    """Return whether the listing has this path or one of its folders. Listed folders end with a slash."""
    return path in listing or any(folder in listing for folder in folders_of(path))


def obstructed(root: Path, wanted: Mapping[str, File | None]) -> list[str]:
    """Return the paths that cannot be written without destroying another file or following a link."""
    leaving = {root / path for path, file in wanted.items() if file is None}
    return [path for path, file in wanted.items() if file and not leaving.issuperset(in_the_way(root, path))]


def in_the_way(root: Path, path: str) -> Iterable[Path]:
    """Return the other files that must go before a file can have this path."""
    target = root / path
    if found := blocker(root, path):
        return [found]
    if (info := status(target)) and stat.S_ISDIR(info.st_mode):
        return [each for each in target.rglob("*") if each.is_symlink() or not each.is_dir()]
    return ()


def blocker(root: Path, path: str) -> Path | None:
    """Return the file or link that exists where this path needs a folder, if there is one."""
    folders = (root / folder for folder in folders_of(path))
    return next((each for each in folders if (info := status(each)) and not stat.S_ISDIR(info.st_mode)), None)


def remove_tree(folder: Path) -> None:
    """Remove a folder as far as that is possible, read-only files and folders included."""
    shutil.rmtree(folder, ignore_errors=True)
    for parent, folders, files in os.walk(folder):
        # Only Windows needs a file to be writable to delete it. Elsewhere a file's mode is left alone, because the file
        # may be a hard link to one of the user's.
        for path in (os.path.join(parent, name) for name in (*folders, *(files if os.name == "nt" else ()))):
            if not os.path.islink(path):
                with suppress(OSError):
                    os.chmod(path, 0o700)
    shutil.rmtree(folder, ignore_errors=True)
