"""Takes snapshots of a project's files and compares them. Paths are relative to the repository's root."""

from __future__ import annotations

import json
import os
import re
import shutil
import stat
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from .._backends.server_files import SERVER_FOLDER
from .._core.checks import some_of
from .._values.wire import Json
from ..errors import UnsupportedError
from .git import git, listed, names
from .store import KEPT_DAYS, SnapshotStore

PROBE = ".opencorvus-probe-"
LARGEST_FILE = 100 * 2**20
MOST_NEW_BYTES = 2 * 2**30

_STATUS = ("status", "--porcelain", "-z", "--untracked-files=all", "--ignored=matching", "--no-renames", "--")
_NOT_AS_INDEXED = re.compile(rb"\0.([^ ]) ([^\0]+)")


class Entry(NamedTuple):
    """The git mode and the object id of a file."""

    mode: str
    id: str


# A delta maps each path to its file before and after. None means that there was no file.
Delta = dict[str, tuple[Entry | None, Entry | None]]


class Snapshots:
    """Takes and compares the snapshots of one project. It is thread-safe, and its methods block."""

    def __init__(self, store: SnapshotStore) -> None:
        self.store = store
        self._repository = repository = store.repository
        self._last_tree = b"", ""  # This caches the checksum of the last index and the id of its tree.
        self._forced: tuple[int, list[str]] = (
            0,
            [],
        )  # This caches the result of `_tracked_but_ignored`, with the time of the user's index.
        # The size error is remembered, because finding it again would cost each turn seconds.
        self._size_error: str | None = None
        self._excluded: tuple[str, ...] = (f"{repository.prefix}{SERVER_FOLDER}/", f"{repository.prefix}{PROBE}")
        if (state := store.folder.parents[1].resolve()).is_relative_to(repository.root):
            self._excluded += (f"{state.relative_to(repository.root).as_posix()}/",)

    def take(self) -> str:
        """Record the project, and return the snapshot's name. Only files whose size or times have changed are read."""
        if self._size_error:
            raise UnsupportedError(self._size_error)
        store = self.store
        store.open()
        self._repository.copy_info("info/exclude", store.folder)
        with store.scratch() as scratch:
            index = scratch / "index"
            with suppress(FileNotFoundError):
                # The copy keeps the index's timestamp, which git compares with those of the files.
                shutil.copy2(store.folder / "index", index)
            snapshot = self._update(index)
            if not (checksum := _checksum(index)) or (known := self._last_tree)[0] != checksum:
                tree = store.git("write-tree", GIT_INDEX_FILE=index).decode().strip()
                self._last_tree = known = _checksum(index), tree
            snapshot["tree"] = known[1]
            with suppress(OSError):  # A failure is harmless, because the saved index only speeds up the next snapshot.
                os.replace(index, store.folder / "index")
        name = sha256(json.dumps(snapshot).encode()).hexdigest()[:24]
        store.write(f"snapshots/{name}", snapshot)
        return name

    def _update(self, index: Path) -> Json:
        """Update an index. Return the `ignored` paths, and the size and time of each `unread` file."""
        found, ignored = self._status(index)
        if ignored:
            hidden = set(ignored)
            found |= {
                path: "?" for path in self._tracked_but_ignored() if _is_under(path, hidden) and path not in found
            }
            found = {path: sign for path, sign in found.items() if not path.startswith(self._excluded)}
        unread: dict[str, list[int]] = {}
        added, removed, size = [], [], 0
        for path, sign in sorted(found.items()):
            file = os.path.join(self._repository.root, path)
            try:
                info = os.lstat(file)
            except (FileNotFoundError, NotADirectoryError):
                sign = "D"
            if sign == "D" or not (stat.S_ISREG(info.st_mode) or stat.S_ISLNK(info.st_mode)):
                removed.append(path)
            elif stat.S_ISREG(info.st_mode) and (info.st_size > LARGEST_FILE or not os.access(file, os.R_OK)):
                unread[path] = [info.st_size, info.st_mtime_ns]
                removed += [path] * (sign != "?")
            else:
                added.append(path)
                size += info.st_size
        if size > MOST_NEW_BYTES:
            self._size_error = f"cannot record changes: git does not ignore over {MOST_NEW_BYTES >> 30} GiB of files"
            raise UnsupportedError(self._size_error)
        for paths, options in ((removed, ["--force-remove"]), (added, ["--add", "--remove", "--replace"])):
            if paths:
                self.store.git("update-index", *options, "-z", "--stdin", input=listed(paths), GIT_INDEX_FILE=index)
        return {"ignored": ignored, "unread": unread}

    def _status(self, index: Path) -> tuple[dict[str, str], list[str]]:
        """Return git's status letter for each path that differs from the index, and the ignored paths."""
        entered: set[str] = set()
        while True:
            output = self.store.git(*_STATUS, self._repository.prefix or ".", GIT_INDEX_FILE=index)
            signs = {os.fsdecode(path): sign.decode() for sign, path in _NOT_AS_INDEXED.findall(b"\0" + output)}
            signs = {path: sign for path, sign in signs.items() if not path.startswith(self._excluded)}
            found = {path: sign for path, sign in signs.items() if sign != "!"}
            nested = {path for path in found if path.endswith("/")} - entered
            if not nested:
                return found, sorted(signs.keys() - found.keys())
            # git looks into a submodule, or any other repository, only if the index has a file there.
            entered |= nested
            empty = self.store.git("hash-object", "-w", "--stdin").decode().strip()
            placeholders = listed(f"100644 {empty}\t{path}.opencorvus-none" for path in nested)
            self.store.git("update-index", "-z", "--index-info", input=placeholders, GIT_INDEX_FILE=index)

    def _tracked_but_ignored(self) -> list[str]:
        """Return the files that the user's repository tracks although a rule ignores them."""
        repository = self._repository
        try:
            written = (repository.own / "index").stat().st_mtime_ns
        except FileNotFoundError:
            return []
        if written != self._forced[0]:
            query = ("ls-files", "-z", "--cached", "--ignored", "--exclude-standard", "--full-name")
            self._forced = written, names(git(repository.project, *query))
        return self._forced[1]

    def between(self, first: str, second: str) -> Delta:
        """Return the files that differ between two snapshots."""
        before, after = self._read(first), self._read(second)
        ignored_before, ignored_after = set(before["ignored"]), set(after["ignored"])
        if unknown := sorted(
            path
            for path in before["unread"] | after["unread"]
            if before["unread"].get(path) != after["unread"].get(path)
            and not _is_under(path, ignored_before | ignored_after)
        ):
            limit = f"unreadable or larger than {LARGEST_FILE >> 20} MiB"
            raise UnsupportedError(
                f"cannot compare files that are {limit}: {some_of(unknown)} changed. Have git ignore them"
            )
        delta: Delta = {}
        fields = names(self.store.git("diff-tree", "-r", "-z", "--no-renames", before["tree"], after["tree"]))
        for facts, path in zip(fields[::2], fields[1::2], strict=True):
            old_mode, new_mode, old_id, new_id, sign = facts[1:].split()
            # A file that only became ignored, or stopped being ignored, was not added or deleted.
            if not _is_under(path, {"A": ignored_before, "D": ignored_after}.get(sign, set())):
                old, new = Entry(old_mode, old_id), Entry(new_mode, new_id)
                delta[path] = None if sign == "A" else old, None if sign == "D" else new
        return delta

    def no_longer_ignored(self, first: str, second: str) -> set[str]:
        """Return the paths that the first snapshot lists as ignored and the second does not.

        Their contents were never recorded.
        """
        return set(self._read(first)["ignored"]) - set(self._read(second)["ignored"])

    def _read(self, name: str) -> Json:
        if snapshot := self.store.read(f"snapshots/{name}"):
            return snapshot
        raise UnsupportedError(
            f"cannot read the snapshot: it has expired, as snapshots do after at most {KEPT_DAYS} days"
        )


def _checksum(index: Path) -> bytes:
    with suppress(FileNotFoundError), index.open("rb") as file:
        file.seek(-20, os.SEEK_END)
        return file.read()
    return b""


def _is_under(path: str, listing: set[str]) -> bool:
    """Return whether the listing has this path or one of its folders. Listed folders end with a slash."""
    return path in listing or any(folder in listing for folder in _folders(path))


def _folders(path: str) -> Iterator[str]:
    return (path[: slash.end()] for slash in re.finditer("/", path))
