"""Loads, merges and compares the contents of recorded files. Every function here blocks."""

from __future__ import annotations

import io
from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from .._backends.server_files import SERVER_LINES, without_additions
from .._values.changes import Changes
from ..errors import StoredDataError
from .git import GitError, git, listed
from .snapshots import Delta, Entry
from .store import SnapshotStore

LINK, EXECUTABLE, PLAIN = "120000", "100755", "100644"


class File(NamedTuple):
    """A file's git mode and its bytes. The bytes of a symbolic link are its target."""

    mode: str
    data: bytes


def load(store: SnapshotStore, entries: Iterable[Entry | None]) -> dict[Entry | None, File | None]:
    wanted = list(filter(None, set(entries)))
    reply = io.BytesIO(store.git("cat-file", "--batch", input="".join(f"{each.id}\n" for each in wanted).encode()))
    files: dict[Entry | None, File | None] = {None: None}
    for entry in wanted:
        size = reply.readline().split()[-1]
        if not size.isdigit():
            raise StoredDataError(f"cannot read the recorded changes: the repository no longer has object {entry.id}")
        files[entry] = File(entry.mode, reply.read(int(size) + 1)[:-1])
    return files


def save(store: SnapshotStore, file: File | None) -> Entry | None:
    return file and Entry(file.mode, store.git("hash-object", "-w", "--stdin", input=file.data).decode().strip())


def merge(store: SnapshotStore, base: File | None, ours: File | None, theirs: File | None) -> tuple[bool, File | None]:
    """Merge two versions of a file. Return whether they merged cleanly, and the merged file."""
    if base in (ours, theirs) or ours == theirs:
        return True, theirs if ours == base else ours
    if not (base and ours and theirs) or LINK in (base.mode, ours.mode, theirs.mode):
        return False, None
    mode = theirs.mode if ours.mode == base.mode else ours.mode
    if base.data in (ours.data, theirs.data):
        return True, File(mode, theirs.data if ours.data == base.data else ours.data)
    with store.scratch() as scratch:
        paths = [scratch / name for name in ("ours", "base", "theirs")]
        for path, file in zip(paths, (ours, base, theirs), strict=True):
            path.write_bytes(file.data)
        try:
            return True, File(mode, store.git("merge-file", "--stdout", *paths))
        except GitError:  # Both sides changed the same lines, or the file is binary.
            return False, None


def join(store: SnapshotStore, deltas: Iterable[Delta]) -> Delta:
    """Combine consecutive deltas into one. Edits made between two deltas are left out where possible."""
    whole: Delta = {}
    for delta in deltas:
        for path, (before, after) in delta.items():
            first, reached = whole.get(path, (before, before))
            if reached != before:
                files = load(store, (before, reached, after))
                is_clean, merged = merge(store, files[before], files[reached], files[after])
                after = save(store, merged) if is_clean else after
            whole[path] = first, after
    return {path: (before, after) for path, (before, after) in whole.items() if before != after}


def users_part(store: SnapshotStore, path: str, file: File | None) -> File | None:
    """Return the file without the lines that the server added to it."""
    name = path.removeprefix(store.repository.prefix)
    if file is None or name not in SERVER_LINES:
        return file
    committed = git(store.repository.root, "cat-file", "blob", f"HEAD:{path}", ok=(0, 128))
    data = without_additions(name, file.data, committed)
    return File(file.mode, data) if data or not file.data else None


def changes_of(store: SnapshotStore, delta: Delta) -> Changes:
    prefix, delta = store.repository.prefix, dict(delta)
    for path in delta.keys() & {prefix + name for name in SERVER_LINES}:
        files = load(store, delta[path])
        before, after = (save(store, users_part(store, path, files[entry])) for entry in delta[path])
        delta[path] = before, after
    if not delta:
        return Changes([], b"")
    trees = [_tree(store, {path: pair[side] for path, pair in delta.items()}) for side in (0, 1)]
    # The patch's paths start at the repository's top, since that is how `git apply` reads them in any folder.
    changes = Changes.of(store.git("diff-tree", "--patch", "--binary", "--full-index", "--no-renames", *trees))
    return evolve(changes, files=[evolve(file, path=file.path.removeprefix(prefix)) for file in changes.files])


def _tree(store: SnapshotStore, entries: dict[str, Entry | None]) -> str:
    lines = listed(f"{entry.mode} {entry.id}\t{path}" for path, entry in entries.items() if entry)
    with store.scratch() as scratch:
        store.git("update-index", "-z", "--index-info", input=lines, GIT_INDEX_FILE=scratch / "index")
        return store.git("write-tree", GIT_INDEX_FILE=scratch / "index").decode().strip()
