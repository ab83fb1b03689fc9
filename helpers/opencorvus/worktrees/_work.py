"""Describes, applies and saves the changes in a worktree. Its methods block."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve

from .._core.checks import some_of
from .._core.logs import log
from .._files import contents, ignored_files
from .._files.backups import Backup, how_to_restore
from .._files.conversion import Conversion
from .._files.disk import is_under
from .._files.snapshot import Delta, Entry
from .._files.snapshots import Comparison, Snapshots
from .._files.store import SnapshotStore
from .._values.changes import Changes
from ..errors import ChangeConflictError
from ._merging import merge_into_project

if TYPE_CHECKING:
    from .._runtime import CommandSandbox


class Work:
    """The changes in one worktree. Each method takes the name of a snapshot of the worktree as it is now.

    Args:
        home: The store of the user's project.
        start: The snapshot of the new worktree.
        sandbox: The server's confinement, if it has one.
    """

    def __init__(self, snapshots: Snapshots, home: SnapshotStore, start: str, sandbox: CommandSandbox | None) -> None:
        self._snapshots, self._store = snapshots, snapshots.store
        self._home = home
        self._start = start
        self._sandbox = sandbox
        self._applied: Delta = {}  # This has each file as it was at the start, and as it was last applied.
        self._saved: tuple[Delta, Path | None] = {}, None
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
        """Make a backup of the files that have changes which were not applied, with a patch beside them."""
        with self._lock:
            comparison = self._compare(now)
            delta = self._unapplied(comparison)
            everything = delta | comparison.ignored
            if everything != self._saved[0]:
                entries = {path: new for path, (_, new) in everything.items() if new and new.id}
                files = contents.load(self._store, entries.values())
                saved = {path: file for path, entry in entries.items() if (file := files[entry])}
                backup = Backup.save(self._home.repository.root, "worktree", saved)
                self._saved = everything, backup.folder
                (backup.folder / "changes.patch").write_bytes(self._describe(delta, comparison).patch)
                log.info("the worktree's unapplied changes are %s", how_to_restore(backup.folder))
            return self._saved[1]

    def _compare(self, now: str) -> Comparison:
        """Compare the worktree with its start. A new file counts as ignored if it is ignored by now."""
        comparison = self._snapshots.compare(self._start, now)
        added = [path for path, (old, _) in comparison.files.items() if not old]
        for path in self._store.repository.ignored_among(added):
            comparison.ignored[path] = comparison.files.pop(path)
        for path in list(filter(ignored_files.is_cache, comparison.ignored)):
            del comparison.ignored[path]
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
