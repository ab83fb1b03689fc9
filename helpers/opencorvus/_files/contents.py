"""The files of a delta as bytes: joining deltas, merging, and making the patch. Everything here blocks."""

from __future__ import annotations

import io
from collections.abc import Iterable
from typing import NamedTuple

from attrs import evolve

from .._backends.opencorvus.files import SERVER_LINES, without_additions
from .._values.changes import Changes
from ..errors import UnsupportedError
from .git import GitError, git, listed
from .snapshots import Delta, Entry
from .store import Store

LINK, EXECUTABLE, PLAIN = "120000", "100755", "100644"


class File(NamedTuple):
    """A file's mode in git's terms, and its bytes. Those of a link are its target."""

    mode: str
    data: bytes


def load(store: Store, entries: Iterable[Entry | None]) -> dict[Entry | None, File | None]:
    wanted = list(filter(None, set(entries)))
    reply = io.BytesIO(store.git("cat-file", "--batch", input="".join(f"{each.id}\n" for each in wanted).encode()))
    files: dict[Entry | None, File | None] = {None: None}
    for entry in wanted:
        size = reply.readline().split()[-1]
        if not size.isdigit():
            raise UnsupportedError(f"the repository has dropped the object {entry.id}, which the record needs")
        files[entry] = File(entry.mode, reply.read(int(size) + 1)[:-1])
    return files


def save(store: Store, file: File | None) -> Entry | None:
    return file and Entry(file.mode, store.git("hash-object", "-w", "--stdin", input=file.data).decode().strip())


def merge(store: Store, base: File | None, ours: File | None, theirs: File | None) -> tuple[bool, File | None]:
    """Whether two sides' changes to a file fit together, and the file with both."""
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
        except GitError:  # the same lines, or a binary file
            return False, None


def join(store: Store, deltas: Iterable[Delta]) -> Delta:
    """One delta for several in a row. What was done to a file between two of them is left out, where it can be."""
    whole: Delta = {}
    for delta in deltas:
        for path, (before, after) in delta.items():
            first, reached = whole.get(path, (before, before))
            if reached != before:
                files = load(store, (before, reached, after))
                fits, merged = merge(store, files[before], files[reached], files[after])
                after = save(store, merged) if fits else after
            whole[path] = first, after
    return {path: (before, after) for path, (before, after) in whole.items() if before != after}


def users_part(store: Store, path: str, file: File | None) -> File | None:
    """A file without the lines that the server added to it."""
    name = path.removeprefix(store.repository.prefix)
    if file is None or name not in SERVER_LINES:
        return file
    committed = git(store.repository.root, "cat-file", "blob", f"HEAD:{path}", ok=(0, 128))
    data = without_additions(name, file.data, committed)
    return File(file.mode, data) if data or not file.data else None


def changes_of(store: Store, delta: Delta) -> Changes:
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


def _tree(store: Store, entries: dict[str, Entry | None]) -> str:
    lines = listed(f"{entry.mode} {entry.id}\t{path}" for path, entry in entries.items() if entry)
    with store.scratch() as scratch:
        store.git("update-index", "-z", "--index-info", input=lines, GIT_INDEX_FILE=scratch / "index")
        return store.git("write-tree", GIT_INDEX_FILE=scratch / "index").decode().strip()
