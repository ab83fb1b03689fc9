"""Loads, merges and compares the contents of recorded files. Every function here blocks."""

from __future__ import annotations

import io
from collections.abc import Collection, Iterable

from attrs import evolve

from .._backends.server_files import SERVER_LINES, without_additions
from .._git import GitError, git, listed
from .._values.changes import Changes
from ..errors import StoredDataError
from .conversion import Conversion
from .disk import LINK, File
from .snapshot import Delta, Entry
from .store import SnapshotStore


def load(store: SnapshotStore, entries: Iterable[Entry | None]) -> dict[Entry | None, File | None]:
    wanted = list(filter(None, set(entries)))
    reply = io.BytesIO(store.git("cat-file", "--batch", input="".join(f"{each.id}\n" for each in wanted).encode()))
    files: dict[Entry | None, File | None] = {None: None}
    for entry in wanted:
        size = reply.readline().split()[-1]
        if not size.isdigit():
            raise StoredDataError(f"cannot read the recorded changes: {store.folder} no longer has object {entry.id}")
        files[entry] = File(entry.mode, reply.read(int(size) + 1)[:-1])
    return files


def save(store: SnapshotStore, file: File | None) -> Entry | None:
    return Entry(file.mode, store.save(file.data)) if file else None


def count_changed_lines(store: SnapshotStore, before: bytes, after: bytes) -> int:
    """Return the smallest number of added and removed lines that turns one content into the other."""
    options = ("--minimal", "--text", "--no-color", "--no-ext-diff")
    hunks = store.git("diff", *options, store.save(before), store.save(after)).partition(b"\n@@")[2]
    return hunks.count(b"\n+") + hunks.count(b"\n-")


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
    if file is None or path not in _with_server_lines(store):
        return file
    committed = git(store.repository.root, "cat-file", "blob", f"HEAD:{path}", ok=(0, 128))
    data = without_additions(path.removeprefix(store.repository.prefix), file.data, committed)
    return File(file.mode, data) if data or not file.data else None


def changes_of(
    store: SnapshotStore, delta: Delta, ignored: Collection[str] = (), conversion: Conversion | None = None
) -> Changes:
    """Describe a delta. The `ignored` paths are only named, and their contents stay out of the patch."""
    repository = store.repository
    delta = {path: pair for path, pair in delta.items() if path not in ignored}
    rewritten = [
        path for path in delta if path in _with_server_lines(store) or (conversion and conversion.covers(path))
    ]
    files = load(store, (entry for path in rewritten for entry in delta[path])) if rewritten else {}

    def for_patch(path: str, entry: Entry | None) -> Entry | None:
        file = users_part(store, path, files[entry])
        file = conversion.to_commit(path, file) if conversion else file
        return entry if file == files[entry] else save(store, file)

    delta |= {path: (for_patch(path, delta[path][0]), for_patch(path, delta[path][1])) for path in rewritten}
    patch = b""
    if delta:
        trees = [_tree(store, {path: pair[side] for path, pair in delta.items()}) for side in (0, 1)]
        # The patch's paths start at the repository's top, since that is how `git apply` reads them in any folder.
        patch = store.git("diff-tree", "--patch", "--binary", "--full-index", "--no-renames", *trees)
    found = (evolve(file, path=repository.from_project(file.path)) for file in Changes.of(patch).files)
    return Changes(sorted(found, key=lambda file: file.path), patch, sorted(map(repository.from_project, ignored)))


def _with_server_lines(store: SnapshotStore) -> list[str]:
    return [store.repository.prefix + name for name in SERVER_LINES]


def _tree(store: SnapshotStore, entries: dict[str, Entry | None]) -> str:
    lines = listed(f"{entry.mode} {entry.id}\t{path}" for path, entry in entries.items() if entry)
    with store.scratch() as scratch:
        store.git("update-index", "-z", "--index-info", input=lines, GIT_INDEX_FILE=scratch / "index")
        return store.git("write-tree", GIT_INDEX_FILE=scratch / "index").decode().strip()
