"""Finds changes in the ignored folders that are too large for a snapshot to list. Every function here blocks.

There is no earlier listing to compare with, so a change is known only by the times of the files and folders. Those do
not tell a new file from a changed one, or a removal from an addition.
"""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from . import disk
from .ignored_files import is_cache
from .snapshot import Snapshot
from .store import SnapshotStore

# Tools keep their working files in these folders.
_TOOL_FOLDERS = (
    *(".cache", ".vite", ".vite-temp", ".next", ".turbo", ".parcel-cache", ".gradle", ".tox", ".nox"),
    *(".nyc_output", "htmlcov"),
)


def unlisted(snapshot: Snapshot) -> list[str]:
    """Return the ignored folders whose files a snapshot does not list, apart from the caches that it knows by name."""
    return [path for path, facts in snapshot.ignored.items() if path.endswith("/") and not facts and not is_cache(path)]


def caches_among(root: Path, paths: Collection[str], snapshot: Snapshot) -> set[str]:
    """Return those ignored paths that are caches, or are in a cache folder which the snapshot has, of any size."""
    above = {folder for path in paths for folder in disk.folders_of(path)}
    folders = {each for each in above if disk.is_under(each, snapshot.ignored) and _is_cache_folder(str(root / each))}
    return {path for path in paths if is_cache(path) or disk.is_under(path, folders)}


def changed_since(store: SnapshotStore, top: str, moment: float) -> Iterator[str]:
    """Yield the files in a folder that were written after a moment, and the folders that gained or lost an entry.

    Folders end with a slash. Caches and the `.git` folders of other repositories are left out.
    """
    folders = [top]
    for folder in folders:
        path = f"{store.repository.root}/{folder}"
        if store.excludes(folder) or _is_cache_folder(path[:-1]) or not (info := disk.status(path[:-1])):
            continue
        entries = _entries(path)
        if _changed_at(info) > moment and not any(_is_new_cache(entry, info, moment) for entry in entries):
            yield folder
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if entry.name != ".git":
                    folders.append(f"{folder}{entry.name}/")
            elif (file := disk.status(entry.path)) and _changed_at(file) > moment and not is_cache(entry.name):
                yield folder + entry.name


def _changed_at(info: os.stat_result) -> float:
    # Package managers make hard links to their own copy of a file, and each new link renews its change time.
    has_other_links = info.st_nlink > 1 and disk.git_mode(info)
    return info.st_mtime if has_other_links or os.name == "nt" else info.st_ctime


def _is_cache_folder(path: str) -> bool:
    """Return whether an ignored folder holds only what a build or a test run makes again."""
    name = os.path.basename(path)
    if is_cache(name) or name in _TOOL_FOLDERS:
        return True
    if name == "coverage":  # Test runners put their reports there, but a Python package has this name too.
        return not os.path.exists(f"{path}/__init__.py")
    # Cargo marks its `target` with this file. A virtual environment may have it too, but no test run rebuilds that.
    return os.path.exists(f"{path}/CACHEDIR.TAG") and not os.path.exists(f"{path}/pyvenv.cfg")


def _is_new_cache(entry: os.DirEntry[str], parent: os.stat_result, moment: float) -> bool:
    """Return whether making this cache, as Python makes `__pycache__`, can have been the last change to its parent."""
    if not entry.is_dir(follow_symlinks=False) or not _is_cache_folder(entry.path):
        return False
    statuses = filter(None, (disk.status(each.path) for each in (entry, *_entries(entry.path))))
    return all(_changed_at(info) >= max(moment, _changed_at(parent)) for info in statuses)


def _entries(path: str) -> list[os.DirEntry[str]]:
    try:
        return list(os.scandir(path))
    except OSError:
        return []
