"""The results of `client.projects`. Every path is a relative POSIX path."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Stage = Literal["hash", "delete", "upload"]


class SyncProgress(NamedTuple):
    """How many files of a stage are done."""

    stage: Stage
    done: int
    total: int


@dataclass(frozen=True)
class SyncResult:
    """What a sync did.

    Attributes:
        conflicts: Files that were left as they are on the server, so that a change there is not lost.
        skipped: Secret files, and those that the server cannot accept or this process cannot read. Ignored files are
            not listed.
        reasons: The reason for each path in `conflicts` and `skipped`. It also names each file that arrived without its
            executable bit, or that the server may reformat, because no command could be run there.
        root_hash: One digest of the paths and contents of the local files, apart from those skipped.
    """

    uploaded: list[str]
    deleted: list[str]
    conflicts: list[str]
    skipped: list[str]
    reasons: dict[str, str]
    root_hash: str


@dataclass(frozen=True)
class PullResult:
    """What a pull did.

    Attributes:
        downloaded: Files that are new here, or have a new content or executable bit.
        conflicts: Files that changed on both sides. Both copies stay as they are.
        skipped: Files that were not downloaded, such as a link, or a name that could lead out of the folder.
        reasons: The reason for each path in `conflicts` and `skipped`.
        backup: The folder that keeps the overwritten and deleted files for `corvus restore`, if there were any.
    """

    downloaded: list[str]
    deleted: list[str]
    conflicts: list[str]
    skipped: list[str]
    reasons: dict[str, str]
    backup: str | None = field(default=None, compare=False)


@dataclass(frozen=True)
class SyncState:
    """How a folder differs from its last sync.

    Attributes:
        needed: Whether there is something to send, or the folder has changed since a sync last finished.
        changed: The files that a sync would try to send.
        removed: The files that a sync with `delete=True` would try to remove.
        running: Whether a sync is under way.
        interrupted: Whether the last sync stopped before its end.
        done: How many of its `total` files a running or interrupted sync has dealt with, at least.
    """

    needed: bool
    changed: list[str]
    removed: list[str]
    running: bool
    interrupted: bool
    done: int
    total: int
    root_hash: str


@dataclass(frozen=True)
class SearchHit:
    """A matching line, counted from 1. A hit on a file's name has no `line` or `text`."""

    path: str
    line: int | None = None
    text: str | None = None


@dataclass(frozen=True)
class SearchResult:
    """The hits. `truncated` says that they reached a limit of the server's, so there may be more."""

    hits: list[SearchHit]
    truncated: bool
