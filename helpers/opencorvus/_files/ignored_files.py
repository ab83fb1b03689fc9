"""Records the files that git ignores, within limits, so that a rollback can restore them. It blocks."""

from __future__ import annotations

import os
from collections.abc import Iterable

from . import disk
from .disk import LINK
from .snapshot import Snapshot
from .store import SnapshotStore

LARGEST_COPY = 2**20
MOST_COPIES = 1000
MOST_IN_A_FOLDER = 500
_MOST_LISTED = 20_000

# Programs make these again by themselves, so it is no loss if a command changes or removes them.
_CACHES = ("__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis", ".coverage", ".DS_Store")
_CACHE_ENDINGS = (".pyc", ".eslintcache", ".tsbuildinfo", "coverage.xml", "junit.xml")


def is_cache(path: str) -> bool:
    return path.endswith(_CACHE_ENDINGS) or any(name in _CACHES for name in path.split("/"))


def record(store: SnapshotStore, found: Iterable[str], previous: Snapshot, snapshot: Snapshot) -> None:
    """Add these ignored files and folders to a snapshot. A file is copied again only if it has changed."""
    root, listing = store.repository.root, snapshot.ignored
    files: set[str] = set()
    for path in sorted(found):
        if not path.endswith("/"):
            files.add(path)
        elif is_cache(path) or len(files) > _MOST_LISTED or (inside := _files_in(store, path)) is None:
            listing[path] = None
        else:
            listing[path] = True
            files.update(inside)
    # The files that were known before a folder became too large are still followed.
    files.update(path for path in previous.ignored if not path.endswith("/") and snapshot.may_have_had(path))

    copies, to_copy, statuses = 0, [], {}
    for path in sorted(files, key=lambda path: (path != store.settings_file, is_cache(path), path.count("/"), path)):
        file = os.path.join(root, path)
        listing.pop(path, None)
        if not (info := disk.status(file)) or not (mode := disk.git_mode(info)):
            continue
        stamp = disk.stamp(info)
        statuses[path] = mode, info
        known = previous.ignored.get(path)
        listing[path] = facts = [mode, known[1] if known and known[2] == stamp else "", stamp]
        if not facts[1] and copies < MOST_COPIES and info.st_size <= LARGEST_COPY and not is_cache(path):
            if mode == LINK:
                facts[1] = store.save(os.fsencode(os.readlink(file)))
            elif os.access(file, os.R_OK):
                to_copy.append(path)
                copies += 1
                continue
        copies += bool(facts[1])
    snapshot.record_access(statuses)
    for path, id in store.save_files(to_copy).items():
        listing[path][1] = id


def _files_in(store: SnapshotStore, folder: str) -> list[str] | None:
    """Return the files in a folder and its subfolders, or None if there are too many or they cannot be listed."""
    files: list[str] = []
    folders = [folder]
    try:
        for each in folders:
            with os.scandir(store.repository.root / each) as entries:
                for entry in entries:
                    if entry.name == ".git" or len(files) + len(folders) > MOST_IN_A_FOLDER:
                        return None
                    path = each + entry.name + "/" * entry.is_dir(follow_symlinks=False)
                    if not store.excludes(path):
                        (folders if path.endswith("/") else files).append(path)
    except OSError:
        return None
    return files
