"""Merges a worktree's changes into the user's files. Every function here blocks."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from .._core.checks import some_of
from .._files import contents, disk
from .._files.conversion import Conversion
from .._files.disk import File
from .._files.snapshot import Delta
from .._files.store import SnapshotStore
from .._files.writing import writer_for
from ..errors import ChangeConflictError


def merge_into_project(store: SnapshotStore, delta: Delta, home: SnapshotStore, kept: Collection[str]) -> Path | None:
    """Merge a delta into the project of the store `home`, all or none. Return the backup's folder, if there is one.

    Args:
        kept: The folders that the worktree still has. They stay even if they become empty.
    """
    repository = home.repository
    files = contents.load(store, (entry for pair in delta.values() for entry in pair))
    conversion = Conversion(store, repository, delta, line_ends=True)
    wanted: dict[str, File | None] = {}
    conflicts: list[str] = []
    with writer_for(repository.root) as writer:
        for path, pair in delta.items():
            base, theirs = (contents.users_part(store, path, files[entry]) for entry in pair)
            present = disk.read(repository.root, path, base or theirs)
            ours = contents.users_part(home, path, present)
            is_clean, merged = contents.merge(store, base, ours, theirs)
            if not is_clean:
                is_clean, merged = _merge_as_committed(store, conversion, path, base, ours, theirs)
            if not is_clean:
                conflicts.append(path)
            elif merged != ours:
                wanted[path] = _with_servers_lines(merged, present, ours)
        if conflicts := conflicts + disk.obstructed(repository.root, wanted):
            paths = sorted(map(repository.from_project, conflicts))
            text = f"nothing was applied, because {repository.project} has other changes to {some_of(paths)}"
            raise ChangeConflictError(text, paths=paths)
        emptied = {folder for path, file in wanted.items() if not file for folder in disk.folders_of(path)}
        folders = emptied.difference(kept, disk.folders_of(repository.prefix))
        return writer.write("apply", wanted, dict.fromkeys(folders))


def _merge_as_committed(
    store: SnapshotStore, conversion: Conversion, path: str, base: File | None, ours: File | None, theirs: File | None
) -> tuple[bool, File | None]:
    """Merge the forms that a commit would have, in which line ends and filters make no difference."""
    committed = conversion.to_commit(path, ours)
    is_clean, merged = contents.merge(
        store, conversion.to_commit(path, base), committed, conversion.to_commit(path, theirs)
    )
    if merged == committed:
        return is_clean, ours
    # If the user's file is in the committed form, as one with LF line ends is, it stays in that form.
    return is_clean, conversion.to_working_tree(path, merged) if merged and committed != ours else merged


def _with_servers_lines(merged: File | None, present: File | None, ours: File | None) -> File | None:
    """Keep the lines that the server added to the file, because a running server would not add them again."""
    if not (merged and present) or present == ours:
        return merged
    users = set(ours.data.splitlines() if ours else ()) | set(merged.data.splitlines())
    lines = [line + b"\n" for line in present.data.splitlines() if line.strip() and line not in users]
    return File(merged.mode, merged.data.removesuffix(b"\n") + b"\n" + b"".join(lines))
