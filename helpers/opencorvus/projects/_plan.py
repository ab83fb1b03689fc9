"""Decides what a sync does with each file. Nothing here does I/O."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from hashlib import sha256
from itertools import accumulate, groupby
from typing import NamedTuple

from .._backends.remote_folder import Found
from .._backends.server_files import SERVER_LINES
from .._files.scan import digest_of, same_content
from ._state import State

BATCH_FILES = 100
BATCH_BYTES = 8 * 1024 * 1024
ARCHIVE_FILES = 200  # Fewer files are not worth a command, which costs the server a second and a model call.
ARCHIVE_BYTES = 64 * 1024 * 1024


class Action(Enum):
    CREATE = "create"
    REPLACE = "replace"
    KEEP = "keep"
    DELETE = "delete"


class Conflict(NamedTuple):
    reason: str


Remote = str | Found
IS_FOLDER = Conflict("the server has a folder here")
UNREADABLE = Conflict("the server cannot read its copy back, so a change there cannot be ruled out")
CHANGED = Conflict("changed on the server since the last sync")
FOREIGN = Conflict("the server has another version, which sync did not put there")


def folder_of(path: str) -> str:
    return path.rpartition("/")[0]


def ancestors(path: str) -> list[str]:
    """Return the folders above a path, outermost first, without the root."""
    return list(accumulate(path.split("/")[:-1], "{}/{}".format))


def swap_paths(path: str) -> tuple[str, str]:
    """Return the temporary paths that hold the new and the old content while `path` is replaced."""
    stem = f"{path[: path.rfind('/') + 1]}.sync-{sha256(path.encode()).hexdigest()[:16]}"
    return f"{stem}.new", f"{stem}.old"


def changed_files(files: Mapping[str, str], state: State) -> list[str]:
    synced, invalid = state.synced, state.invalid
    return sorted([path for path, digest in files.items() if synced.get(path) != digest or path in invalid])


def changed_modes(files: Mapping[str, str], executable: set[str], state: State) -> set[str]:
    """Return the files whose executable bit differs from the one last set on the server."""
    return set() if os.name == "nt" else {path for path in executable ^ state.executable if path in files}


def removed_files(files: Mapping[str, str], skipped: Mapping[str, str], state: State) -> list[str]:
    """Return the files that sync uploaded and the folder no longer has. A skipped file does not count."""
    gone = state.synced.keys() - files.keys() - state.found
    return sorted(path for path in gone if not any(name in skipped for name in (path, *ancestors(path))))


def batches(paths: Iterable[str], sizes: Mapping[str, int]) -> Iterator[list[str]]:
    """Group the paths into upload requests. One request can write to only one folder."""
    for _, group in groupby(sorted(paths, key=folder_of), folder_of):
        batch: list[str] = []
        total = 0
        for path in group:
            if batch and (len(batch) == BATCH_FILES or total + sizes[path] > BATCH_BYTES):
                yield batch
                batch, total = [], 0
            batch.append(path)
            total += sizes[path]
        yield batch


def archives(paths: Iterable[str], sizes: Mapping[str, int]) -> Iterator[list[str]]:
    """Group the paths into archives that are small enough to pack in memory."""
    paths = list(paths)
    ends = zip(paths, accumulate(sizes[path] for path in paths), strict=True)
    return ([path for path, _ in group] for _, group in groupby(ends, lambda end: end[1] // ARCHIVE_BYTES))


def decide_write(path: str, local: str, remote: Remote, state: State, overwrite: bool) -> Action | Conflict:
    """Decide how to give a remote path the content whose digest is `local`."""
    if remote is Found.NOTHING:
        return Action.CREATE
    if remote is Found.FOLDER:
        return IS_FOLDER  # This is a conflict even with overwrite, because removing a folder would delete its contents.
    if remote is Found.UNREADABLE:
        return Action.REPLACE if overwrite else UNREADABLE
    known = state.synced.get(path)
    if remote == local and path not in state.invalid:
        return Action.KEEP
    made_by_server = path in SERVER_LINES and known is None and same_content(remote, digest_of(path, b""))
    if same_content(remote, known) or made_by_server:
        return Action.REPLACE
    if same_content(remote, local):
        return Action.KEEP
    return Action.REPLACE if overwrite else CHANGED if known else FOREIGN


def decide_delete(known: str, remote: Remote, overwrite: bool) -> Action | Conflict:
    """Decide whether to delete a file that was synced with the digest `known`. KEEP means that it is gone."""
    if remote is Found.NOTHING:
        return Action.KEEP
    if remote is Found.FOLDER:
        return Action.KEEP if overwrite else IS_FOLDER
    if remote is Found.UNREADABLE:
        return Action.DELETE if overwrite else UNREADABLE
    return Action.DELETE if overwrite or same_content(remote, known) else CHANGED


def was_written(digest: str, remote: Remote, creating: bool) -> bool:
    """Return whether a write without a reply took effect. An unreadable file at a new path counts as written."""
    return same_content(remote, digest) if isinstance(remote, str) else creating and remote is Found.UNREADABLE
