"""Describes and undoes the changes of some turns. Everything here blocks."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from itertools import chain

from attrs import Factory, define, evolve

from .._core.checks import some_of
from .._files import contents, disk
from .._files.conversion import Conversion
from .._files.disk import Access, File
from .._files.snapshot import Delta, Snapshot
from .._files.store import SnapshotStore
from .._files.writing import Folders, writer_for
from .._git import git
from .._values.changes import Changes
from ..errors import ChangeConflictError
from ._change_log import TurnRecord


@define
class TurnChanges:
    """What one turn did to the files.

    Attributes:
        files: Its changes to files that git does not ignore.
        ignored: Its changes to ignored files, to large ignored folders, and to files outside the project.
        has_commands: Whether it made a call other than those of the file tools.
        shared: The files in which its changes cannot be told from somebody else's.
    """

    record: TurnRecord
    before: Snapshot
    after: Snapshot
    files: Delta
    ignored: Delta
    has_commands: bool
    shared: set[str] = Factory(set)

    def leave_out(self, path: str) -> None:
        self.files.pop(path, None)
        self.ignored.pop(path, None)


def describe(store: SnapshotStore, turns: list[TurnChanges], delta: Delta, *, filters: bool) -> Changes:
    """Return the `Changes` for a delta of these turns. With `filters`, git's filters may run to make the patch."""
    repository = store.repository
    ignored = {path for turn in turns for path in turn.ignored}
    if not delta:
        return contents.changes_of(store, delta, ignored)
    ignored |= {path for turn in turns for path in delta if path in turn.before.ignored}
    ignored |= turns[0].before.copies_of_secrets(delta)
    for path in repository.ignored_among(delta):
        old, new = delta[path]
        # A deleted file is no longer tracked, but it was no secret if the repository has its content.
        if new or not old or git(repository.root, "cat-file", "-t", old.id, ok=(0, 128)) == b"":
            ignored.add(path)
    # A filter that was set up during the turns may be the agent's own program.
    is_safe = filters and turns[0].before.filters == repository.filter_settings()
    conversion = Conversion(store, repository, delta, line_ends=False) if is_safe else None
    return contents.changes_of(store, delta, ignored, conversion)


class Rollback:
    """Puts the files back as they were before some turns, oldest first. The `skipped` paths stay as they are."""

    def __init__(self, store: SnapshotStore, turns: list[TurnChanges], skipped: Iterable[str]) -> None:
        self._store, self._turns = store, turns
        self._root = store.repository.root
        self._skipped = {store.repository.from_root(path) + end for path in skipped for end in ("", "/")}
        self._whole: Delta = {}
        self._first_turn: dict[str, TurnChanges] = {}
        self._conflicts: set[str] = set()
        for turn in turns:
            for path in [path for path in turn.files | turn.ignored if disk.is_under(path, self._skipped)]:
                turn.leave_out(path)
            for path, (before, after) in (turn.files | turn.ignored).items():
                first, reached = self._whole.get(path, (before, before))
                self._whole[path] = first, after
                self._first_turn.setdefault(path, turn)
                if reached != before or path in turn.shared:  # Somebody else changed it during or between the turns.
                    self._conflicts.add(path)

    def run(self, *, filters: bool) -> Changes:
        whole = self._whole
        lost = {path for path, (before, _) in whole.items() if before and not before.id}
        changed = {path: pair for path, pair in whole.items() if pair[0] != pair[1] or path in self._conflicts}
        delta = {path: pair for path, pair in changed.items() if path not in lost}
        undone = describe(self._store, self._turns, delta, filters=filters)
        with writer_for(self._root) as writer:
            wanted = self._wanted_files(delta) | self._with_earlier_access()
            shared = self._conflicts.difference(lost).union(disk.obstructed(self._root, wanted))
            missing = [path for path in lost if whole[path][1] or not os.path.lexists(self._root / path)]
            self._refuse(
                {
                    "somebody else has also changed {}": shared,
                    "the turn changed or removed {}, of which the SDK has no copy": missing,
                    "{} is older than the turn, and may be the only copy of a moved file": self._moved_in(wanted),
                }
            )
            return evolve(undone, backup=writer.write("rollback", wanted, self._folders(wanted)))

    def _wanted_files(self, delta: Delta) -> dict[str, File | None]:
        files = contents.load(self._store, (entry for entry in chain(*delta.values()) if entry and entry.id))
        wanted: dict[str, File | None] = {}
        for path, (before, after) in delta.items():
            old, turn = files[before], self._first_turn[path]
            present = disk.read(self._root, path, files.get(after) or old)
            if present == old:
                self._conflicts.discard(path)
            elif not (present == files[after] if after in files else self._has_recorded_stamp(path)):
                self._conflicts.add(path)
            elif old and not (present and present.mode == old.mode and not turn.has_commands):
                # The user may have changed the permissions since. They stay unless the turn's own are still in place.
                last = self._turns[-1].after
                is_users = present and present.mode == old.mode and present.access != last.access_of(path, present.mode)
                wanted[path] = old if is_users else evolve(old, access=turn.before.access_of(path, old.mode))
            else:
                wanted[path] = old
        return wanted

    def _has_recorded_stamp(self, path: str) -> bool:
        """Return whether an ignored file, of which there is no copy, is as the last turn left it."""
        facts, info = self._turns[-1].after.ignored.get(path), disk.status(self._root / path)
        return bool(facts and info and facts[2] == disk.stamp(info))

    def _with_earlier_access(self) -> dict[str, File | None]:
        """Return the files of which a command changed only the permissions or the owner."""
        wanted: dict[str, File | None] = {}
        for turn in reversed([turn for turn in self._turns if turn.has_commands and turn.before.usual]):
            before, after = turn.before, turn.after
            for path in (before.access.keys() | after.access.keys()) - self._whole.keys():
                if before.access.get(path) == after.access.get(path) or disk.is_under(path, self._skipped):
                    continue
                in_tree = ("cat-file", "-t", f"{before.tree}:{path}")
                if path not in before.ignored and not self._store.git(*in_tree, ok=(0, 128)):
                    continue  # The file is new.
                file = wanted.get(path) or disk.read(self._root, path)
                if file and file.access == after.access_of(path, file.mode) != before.access_of(path, file.mode):
                    wanted[path] = evolve(file, access=before.access_of(path, file.mode))
        return wanted

    def _folders(self, wanted: dict[str, File | None]) -> Folders:
        """Return the folders that the turns made, which go if they are empty, and those that must exist again."""
        folders: dict[str, Access | None] = {}
        above = {folder for path in wanted for folder in disk.folders_of(path)}
        for turn in reversed(self._turns):
            before, after = turn.before, turn.after
            if not before.usual:  # Format version 1 did not record folders.
                folders |= dict.fromkeys(above)
                continue
            differing = before.folders.keys() ^ after.folders.keys()
            differing |= {each for path in turn.ignored for each in disk.folders_of(path) if each not in before.folders}
            for folder in differing if turn.has_commands else differing & above:
                if access := before.folders.get(folder):
                    folders[folder] = Access(*access)
                elif folder not in before.ignored:
                    folders[folder] = None
        scope = self._store.scope
        return {
            folder: access
            for folder, access in folders.items()
            if folder != scope and folder.startswith(scope) and not disk.is_under(folder, self._skipped)
        }

    def _moved_in(self, wanted: dict[str, File | None]) -> list[str]:
        """Return the files that came from outside the project, or from an ignored file of which there is no copy."""
        began = min((turn.record.began for turn in self._turns), default=0)
        recorded = {before.id for before, _ in self._whole.values() if before}
        # A move keeps a file's time, so a file with new content that is older than the turn was moved here.
        older = {
            path: after.id
            for path, (_, after) in self._whole.items()
            if path in wanted
            and after
            and after.id not in recorded
            and self._first_turn[path].has_commands
            and (self._root / path).lstat().st_mtime < began - 0.02  # A file's clock runs a little behind.
        }
        # `cp -p` keeps the time too, but then the project had that content before.
        tree = self._store.git("ls-tree", "-r", self._turns[0].before.tree) if older else b""
        known = {line.split()[2].decode() for line in tree.splitlines()}
        return [path for path, id in older.items() if id not in known]

    def _refuse(self, problems: Mapping[str, Iterable[str]]) -> None:
        """Raise one error for all of the problems that have paths, so that skipping its paths is enough."""
        named = {text: sorted(map(self._store.repository.from_project, found)) for text, found in problems.items()}
        if causes := ", and because ".join(text.format(some_of(paths)) for text, paths in named.items() if paths):
            remedy = "To roll back the other files, pass the error's paths as skip="
            paths = sorted(set(chain(*named.values())))
            raise ChangeConflictError(f"nothing was rolled back, because {causes}. {remedy}", paths=paths)
