"""Takes snapshots of a project's files and compares them. Paths are relative to the repository's root."""

from __future__ import annotations

import os
import shutil
import stat
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from attrs import evolve

from .._backends.server_files import SERVER_FOLDER, is_servers_settings_change
from .._core.checks import some_of
from .._git import listed, names
from ..errors import UnsupportedError
from . import contents, disk, ignored_files
from .disk import LINK, Access, is_under
from .snapshot import Delta, Entry, Snapshot
from .store import SnapshotStore
from .writing import recover

LARGEST_FILE = 100 * 2**20
MOST_NEW_BYTES = 2 * 2**30

_MOST_PATHSPECS = 100
# git compares times in whole seconds, so it can miss a `chmod` of a file that had just changed.
_RECENT_SECONDS = 2


class Comparison(NamedTuple):
    """Two snapshots, and how they differ.

    Attributes:
        files: The changes to files that git does not ignore.
        ignored: The changes to files that it ignores in either snapshot, as far as they were recorded.
    """

    before: Snapshot
    after: Snapshot
    files: Delta
    ignored: Delta


class Snapshots:
    """Takes and compares the snapshots of one project. It is thread-safe, and its methods block."""

    def __init__(self, store: SnapshotStore) -> None:
        self.store = store
        self._repository = repository = store.repository
        self._root = repository.root
        # This caches the result of `_tracked_but_ignored`, with the state of what it depends on.
        self._tracked: tuple[object, set[str]] = None, set()
        self._latest = "", Snapshot()
        # This caches the paths that the index lacks, with the change time of each folder when they were listed.
        self._unindexed: tuple[dict[str, int], list[str]] = {}, []

    def take(self, only: Collection[str] | None = None) -> str:
        """Record the project, and return the snapshot's name. Only files whose size or times have changed are read.

        With `only`, no other file is looked at, and the others stay as they were in the last snapshot.
        """
        store = self.store
        recover(self._root)
        with store.opened(), store.scratch() as scratch:
            self._repository.copy_info("info/exclude", store.folder)
            previous, recent = self._last_snapshot()
            index = scratch / "index"
            if previous.tree:
                # The copy keeps the index's timestamp, which git compares with those of the files.
                shutil.copy2(store.folder / "index", index)
            if not previous.tree or not only or len(only) > _MOST_PATHSPECS:
                only = None
            snapshot, recent = self._update(index, previous, recent, only)
            if not (checksum := _checksum(index)) or checksum != _checksum(store.folder / "index") or not snapshot.tree:
                snapshot.tree = store.git("write-tree", GIT_INDEX_FILE=index).decode().strip()
                os.replace(index, store.folder / "index")
            name = snapshot.write(store)
            store.write("latest", {"snapshot": name, "index": _checksum(store.folder / "index"), "recent": recent})
            self._latest = name, snapshot
        return name

    def _last_snapshot(self) -> tuple[Snapshot, list[str]]:
        """Return the snapshot that the stored index describes, and the files that had changed just before it."""
        latest = self.store.read("latest")
        if latest and latest["index"] == _checksum(self.store.folder / "index"):
            name, snapshot = self._latest
            with suppress(UnsupportedError):  # The snapshot may have expired.
                is_cached = name == latest["snapshot"]
                return snapshot if is_cached else Snapshot.read(self.store, latest["snapshot"]), latest["recent"]
        return Snapshot(), []

    def _update(
        self, index: Path, previous: Snapshot, recent: list[str], only: Collection[str] | None
    ) -> tuple[Snapshot, list[str]]:
        """Bring an index up to date. Return the new snapshot but for its tree, and the files that have just changed."""
        started = time.time()
        if previous is not self._latest[1]:  # Another process has changed the index.
            self._unindexed = {}, []
        known_folders = self._folder_statuses(() if only else {self.store.scope, *previous.folders})
        changed, removed, unknown = (
            self._differences(index, only, known_folders) if previous.tree else ([], [], [self.store.scope])
        )
        added, ignored, folders = self._classify(unknown)
        snapshot = evolve(previous, access=dict(previous.access), filters=self._repository.filter_settings())
        snapshot.unread = {path: facts for path, facts in previous.unread.items() if only and path not in only}
        snapshot.ignored = {path: facts for path, facts in previous.ignored.items() if only and path not in only}
        folders += (folder for path in added for folder in disk.folders_of(path)) if only else ()
        statuses = known_folders | self._folder_statuses(folders)
        snapshot.folders = dict(previous.folders if only else {})
        snapshot.folders |= {folder: list(Access.of(info)) for folder, info in statuses.items() if folder}

        found: dict[str, tuple[str, os.stat_result]] = {}
        to_read = {*changed, *added}
        for path in sorted(to_read.union(recent).difference(removed)):
            file = f"{self._root}/{path}"
            if not (info := disk.status(file)) or not (mode := disk.git_mode(info)):
                removed.append(path)
            elif mode != LINK and (info.st_size > LARGEST_FILE or not os.access(file, os.R_OK)):
                snapshot.unread[path] = [info.st_size, info.st_mtime_ns]
                if path not in previous.unread:
                    removed.append(path)
            else:
                found[path] = mode, info
        if sum(info.st_size for path, (_, info) in found.items() if path in to_read) > MOST_NEW_BYTES:
            raise UnsupportedError(
                f"cannot record changes: git does not ignore over {MOST_NEW_BYTES >> 30} GiB of files"
            )
        for path in (*removed, *(() if only else previous.ignored)):
            snapshot.access.pop(path, None)
        snapshot.record_access(found)
        ignored_files.record(self.store, ignored, previous, snapshot)
        snapshot.ignored |= self._inner_repositories(() if only else snapshot.folders)

        if added or removed:
            self._unindexed = {}, []
        self.store.copy_committed_files()
        readable = [path for path in found if path in to_read]
        for paths, options in ((removed, ["--force-remove"]), (readable, ["--add", "--remove", "--replace"])):
            if paths:
                self.store.git("update-index", *options, "-z", "--stdin", input=listed(paths), GIT_INDEX_FILE=index)
        return snapshot, [path for path, (_, info) in found.items() if info.st_ctime > started - _RECENT_SECONDS]

    def _differences(
        self, index: Path, only: Collection[str] | None, folders: dict[str, os.stat_result]
    ) -> tuple[list[str], list[str], list[str]]:
        """Return the files of an index that may have changed, those that are gone, and the paths that it lacks."""
        scope = only or [self.store.scope or "."]
        fields = names(self.store.git("diff-files", "-z", "--name-status", "--", *scope, GIT_INDEX_FILE=index))
        signs = dict(zip(fields[1::2], fields[::2], strict=True))
        if only:  # git would not look into a repository within the project.
            known = names(self.store.git("ls-files", "-z", "--", *scope, GIT_INDEX_FILE=index))
            unknown = [path for path in only if path not in known and not (self._root / path).is_dir()]
        else:
            unknown = self._unindexed_paths(index, folders)
        # git does not list a folder that has taken the place of a file.
        for path in signs:
            if (info := disk.status(self._root / path)) and stat.S_ISDIR(info.st_mode):
                signs[path] = "D"
                unknown += [] if disk.blocker(self._root, path) else [f"{path}/"]
        changed = [path for path, sign in signs.items() if sign != "D"]
        return changed, [path for path, sign in signs.items() if sign == "D"], unknown

    def _unindexed_paths(self, index: Path, folders: dict[str, os.stat_result]) -> list[str]:
        """Return the files and folders that an index lacks. They are listed again only if a folder has changed."""
        times = {folder: max(info.st_ctime_ns, info.st_mtime_ns) for folder, info in folders.items()}
        if times and times == self._unindexed[0]:
            return list(self._unindexed[1])
        # A folder that has just changed could change again and keep its time.
        is_settled = max(times.values(), default=0) < time.time_ns() - _RECENT_SECONDS * 10**9
        query = ("ls-files", "-z", "--others", "--directory", "--", self.store.scope or ".")
        found = names(self.store.git(*query, GIT_INDEX_FILE=index))
        self._unindexed = times if is_settled else {}, found
        return list(found)

    def _classify(self, level: list[str]) -> tuple[list[str], list[str], list[str]]:
        """Walk these paths. Return the files to record, the ignored paths, and the folders that are not ignored.

        Submodules and other repositories within the project are walked like any other folder.
        """
        files: list[str] = []
        ignored: list[str] = []
        folders: list[str] = []
        while level := [path for path in level if not self.store.excludes(path)]:
            asked = listed(f"./{path.removesuffix('/')}" for path in level if path)
            query = ("check-ignore", "--no-index", "-z", "--stdin")
            output = self.store.git(*query, input=asked, ok=(0, 1), GIT_LITERAL_PATHSPECS="0") if asked else b""
            matched = {path[2:] for path in names(output)}
            tracked = self._tracked_but_ignored(matched) if matched else set()
            inner: list[str] = []
            for path in level:
                if path == self.store.settings_file or (path.removesuffix("/") in matched and path not in tracked):
                    ignored.append(path)
                elif path and not path.endswith("/"):
                    files.append(path)
                else:
                    if path:
                        folders.append(path)
                    with suppress(OSError), os.scandir(self._root / path) as entries:
                        inner += (
                            path + entry.name + "/" * entry.is_dir(follow_symlinks=False)
                            for entry in entries
                            if entry.name.lower() != ".git"
                        )
            level = inner
        return files, ignored, folders

    def _folder_statuses(self, folders: Iterable[str]) -> dict[str, os.stat_result]:
        root = f"{self._root}/"
        found = ((folder, disk.status(root + folder[:-1])) for folder in folders)
        return {folder: info for folder, info in found if info and stat.S_ISDIR(info.st_mode)}

    def _inner_repositories(self, folders: Iterable[str]) -> dict[str, str]:
        """Return the `.git` of each of these folders that has one, with a text that identifies the repository."""
        found = {}
        for folder in folders:
            if os.path.lexists(path := f"{self._root}/{folder}.git"):
                info = disk.status(f"{path}/description")  # git writes this file only when it makes a repository.
                found[f"{folder}.git/"] = str(info.st_mtime_ns) if info else "unknown"
        return found

    def _tracked_but_ignored(self, matched: set[str]) -> set[str]:
        """Return the files that the user's repository tracks although a rule ignores them, and their folders."""
        if not (info := disk.status(self._repository.own / "index")):
            return set()
        # A path that no rule matched before may mean that the rules have changed.
        state = info.st_mtime_ns, info.st_ino, frozenset(matched)
        if state != self._tracked[0]:
            files = self._repository.tracked_but_ignored()
            self._tracked = state, {*files, *(folder for path in files for folder in disk.folders_of(path))}
        return self._tracked[1]

    def compare(self, first: str, second: str) -> Comparison:
        """Return how two snapshots differ."""
        before, after = Snapshot.read(self.store, first), Snapshot.read(self.store, second)
        if unknown := sorted(
            path
            for path in before.unread | after.unread
            if before.unread.get(path) != after.unread.get(path)
            and not (is_under(path, before.ignored) or is_under(path, after.ignored))
        ):
            limit = f"unreadable or larger than {LARGEST_FILE >> 20} MiB"
            raise UnsupportedError(
                f"cannot compare files that are {limit}: {some_of(unknown)} changed. Have git ignore them"
            )
        files: Delta = {}
        fields = names(self.store.git("diff-tree", "-r", "-z", "--no-renames", before.tree, after.tree))
        for facts, path in zip(fields[::2], fields[1::2], strict=True):
            old_mode, new_mode, old_id, new_id, sign = facts[1:].split()
            files[path] = (
                None if sign == "A" else Entry(old_mode, old_id),
                None if sign == "D" else Entry(new_mode, new_id),
            )
        # A file that only became ignored, or stopped being ignored, was not added or deleted.
        ignored: Delta = {}
        for path in before.ignored.keys() | after.ignored.keys():
            if not path.endswith("/") and before.ignored.get(path, 0) != after.ignored.get(path, 0):
                old, new = files.pop(path, (None, None))
                old, new = old or before.ignored_file(path), new or after.ignored_file(path)
                is_unread = path in before.unread or path in after.unread
                if not is_unread and not _same_file(old, new, before.ignored.get(path), after.ignored.get(path)):
                    ignored[path] = old, new
        deleted = {old.id for old, new in files.values() if old and not new}
        for path, (old, new) in list(files.items()):
            if new and not old and before.may_have_had(path) and new.id not in deleted:
                del files[path]
                ignored[path] = Entry(new.mode, ""), new
            elif not new and after.may_have_had(path) and os.path.lexists(self._root / path):
                del files[path]
        if self._is_servers_change(ignored.get(self.store.settings_file)):
            del ignored[self.store.settings_file]
        if after.usual and not before.usual:  # Format version 1 recorded nothing in the server's folder.
            folder = f"{self._repository.prefix}{SERVER_FOLDER}/"
            files, ignored = (
                {key: each[key] for key in each if not key.startswith(folder)} for each in (files, ignored)
            )
        return Comparison(before, after, files, ignored)

    def _is_servers_change(self, settings: tuple[Entry | None, Entry | None] | None) -> bool:
        if not settings or not all(entry.id for entry in settings if entry):
            return False
        files = contents.load(self.store, settings)
        return is_servers_settings_change(*(file.data if (file := files[entry]) else b"" for entry in settings))


def _same_file(old: Entry | None, new: Entry | None, old_facts: list[str] | None, new_facts: list[str] | None) -> bool:
    """Compare two versions of an ignored file by their content, or by their stamps if either has no copy."""
    if not old or not new:
        return False
    if old.id and new.id:
        return old == new
    return not (old_facts and new_facts) or old_facts[2] == new_facts[2]


def _checksum(index: Path) -> str:
    with suppress(FileNotFoundError), index.open("rb") as file:
        file.seek(-20, os.SEEK_END)
        return file.read().hex()
    return ""
