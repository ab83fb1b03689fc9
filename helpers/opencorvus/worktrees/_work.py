"""Describes, applies and saves the changes in a worktree. Its methods block."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from .._core.checks import some_of
from .._core.logs import log
from .._files import contents, disk, large_folders
from .._files.backups import Backup, how_to_restore
from .._files.conversion import Conversion
from .._files.disk import File, is_under
from .._files.snapshot import UNKNOWN, Delta, Entry, Snapshot
from .._files.snapshots import Comparison, Snapshots
from .._files.store import SnapshotStore
from .._values.changes import Changes
from ..errors import ChangeConflictError
from ._commits import Commits
from ._merging import merge_into_project

if TYPE_CHECKING:
    from .._runtime import CommandSandbox


class Work:
    """The changes in one worktree. Each method takes the name of a snapshot of the worktree as it is now.

    Args:
        home: The store of the user's project.
        start: The snapshot of the new worktree.
        began: When that snapshot was begun, in seconds since the epoch.
        sandbox: The server's confinement, if it has one.
    """

    def __init__(
        self, snapshots: Snapshots, home: SnapshotStore, start: str, began: float, sandbox: CommandSandbox | None
    ) -> None:
        self._snapshots, self._store = snapshots, snapshots.store
        self._home = home
        self._start, self._began = start, began
        self._root = self._store.repository.root
        self._commits = Commits(self._root, Snapshot.read(self._store, start).folders)
        self._sandbox = sandbox
        self._applied: Delta = {}  # This has each file as it was at the start, and as it was last applied.
        self._saved: tuple[object, Path | None] = None, None  # This has what was last saved, and where.
        self._ignored_at_home: set[str] = set()  # They stay refused even if an applied `.gitignore` allows them.
        self._lock = threading.RLock()

    def changes(self, now: str) -> Changes:
        comparison = self._compare(now)
        return self._describe(comparison.files, comparison)

    def apply(self, now: str, skipped: Iterable[str]) -> Changes:
        left_out = {self._home.repository.from_root(path) + end for path in skipped for end in ("", "/")}
        with self._lock:
            comparison = self._compare(now)
            delta = {path: pair for path, pair in self._unapplied(comparison).items() if not is_under(path, left_out)}
            try:
                self._check_confinement(delta, comparison)
                changes = self._describe(delta, comparison)
                backup = merge_into_project(self._store, delta, self._home, comparison.after.folders)
            except ChangeConflictError as error:
                saved = self.save_unapplied(now)
                where = f". The worktree's changes are {how_to_restore(saved)}" if saved else ""
                raise ChangeConflictError(f"{error}{where}", paths=error.paths, backup=saved) from None
            for path, (old, new) in delta.items():
                self._applied[path] = self._applied.get(path, (old, new))[0], new
        return evolve(changes, backup=backup)

    def save_unapplied(self, now: str) -> Path | None:
        """Make a backup of the files that have changes which were not applied, with a patch and the new commits."""
        with self._lock:
            comparison = self._compare(now)
            delta = self._unapplied(comparison)
            everything = delta | comparison.ignored
            commits = self._commits.new(comparison.after.folders)
            if not everything and not commits:
                return None
            paths = [path for path, (_, new) in everything.items() if new and not path.endswith("/")]
            for folder in (path for path in everything if path.endswith("/") and not self._has_packages(path)):
                paths += self._changed_in(folder, comparison)
            stamps = {path: disk.stamp(info) for path in paths if (info := disk.status(self._root / path))}
            if (state := (everything, commits, stamps)) != self._saved[0]:
                # Without an `access`, a restored file keeps the owner and the permissions that it has in the project.
                files = ((path, File(file.mode, file.data)) for path in stamps if (file := disk.read(self._root, path)))
                saved = Backup.save(self._home.repository.root, "worktree", files).folder
                (saved / "changes.patch").write_bytes(self._describe(delta, comparison).patch)
                for folder, branches in commits.items():
                    self._commits.save(folder, branches, saved)
                self._saved = state, saved
                log.info("the worktree's unapplied changes are %s", how_to_restore(saved))
            return self._saved[1]

    def _has_packages(self, folder: str) -> bool:
        """Return whether a package manager fills this folder, and can therefore make it again."""
        places = (self._root / each for each in disk.folders_of(folder))
        return any(place.name == "node_modules" or (place / "pyvenv.cfg").exists() for place in places)

    def _changed_in(self, folder: str, comparison: Comparison) -> Iterator[str]:
        """Yield what has changed in a large ignored folder. In a folder that is new, everything counts as changed."""
        is_new = folder not in comparison.before.ignored
        return large_folders.changed_since(self._store, folder, 0 if is_new else self._began)

    def _compare(self, now: str) -> Comparison:
        """Compare the worktree with its start. A new file counts as ignored if it is ignored by now."""
        comparison = self._snapshots.compare(self._start, now)
        added = [path for path, (old, _) in comparison.files.items() if not old]
        for path in self._store.repository.ignored_among(added):
            comparison.ignored[path] = comparison.files.pop(path)
        for path in large_folders.caches_among(self._root, comparison.ignored, comparison.after):
            del comparison.ignored[path]
        for folder in large_folders.unlisted(comparison.after):
            if any(self._changed_in(folder, comparison)):
                comparison.ignored[folder] = None, UNKNOWN
        return comparison

    def _unapplied(self, comparison: Comparison) -> Delta:
        delta: Delta = {}
        for path in (comparison.files.keys() | self._applied.keys()) - comparison.ignored.keys():
            first: Entry | None = (comparison.files.get(path) or self._applied[path])[0]
            old, new = (each.get(path, (first, first))[1] for each in (self._applied, comparison.files))
            if old != new:
                delta[path] = old, new
        return delta

    def _describe(self, delta: Delta, comparison: Comparison) -> Changes:
        # The filters are those of the user's checkout, which the agent has not been able to change.
        conversion = Conversion(self._store, self._home.repository, delta, line_ends=True)
        ignored = comparison.ignored.keys() | comparison.before.copies_of_secrets(delta)
        return contents.changes_of(self._store, delta, ignored, conversion)

    def _check_confinement(self, delta: Delta, comparison: Comparison) -> None:
        """Refuse what a confined agent could not have changed in the project itself, and what git would not show."""
        if not self._sandbox:
            return
        repository = self._home.repository
        self._ignored_at_home |= repository.ignored_among(comparison.files)
        protected = self._ignored_at_home & delta.keys()
        unwritable = self._sandbox.unwritable(repository.project, [repository.root / path for path in delta])
        protected.update(path.relative_to(repository.root).as_posix() for path in unwritable)
        if paths := sorted(map(repository.from_project, protected)):
            text = f"nothing was applied, because the project protects or ignores {some_of(paths)}"
            raise ChangeConflictError(f"{text}. To apply the other files, pass the error's paths as skip=", paths=paths)
