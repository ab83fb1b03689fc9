"""`client.projects`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Unpack

from .._base.io import drive
from . import _find, _folders
from ._folders import WAIT, StrPath, SyncOptions
from ._results import SearchResult, SyncResult, SyncState

if TYPE_CHECKING:
    from .._transport.context import Core
    from ..types import Project


class Projects:
    """Open, search and sync the server's projects."""

    def __init__(self, core: Core) -> None:
        self._core = core

    def open(self, directory: StrPath) -> Project:
        """The project in a directory of the server's, which is created if it is missing."""
        return drive(_find.open_project(self._core, directory))

    def search(self, query: str, *, kind: Literal["text", "files"] = "text", regex: bool = False) -> SearchResult:
        """Find the lines that hold `query`, or with `kind="files"` the files whose paths resemble it."""
        return drive(_find.search(self._core, query, kind, regex))

    def sync(self, local_dir: StrPath, **options: Unpack[SyncOptions]) -> SyncResult:
        """Send what has changed in `local_dir` to the client's directory on the server."""
        return drive(_folders.sync(self._core, local_dir, **options))

    def sync_state(self, local_dir: StrPath) -> SyncState:
        """Whether a sync is needed, and how far an interrupted one got. Nothing is written."""
        return drive(_folders.sync_state(self._core, local_dir))

    def reset(self, local_dir: StrPath, *, wait: float = WAIT) -> None:
        """Forget all earlier syncs of `local_dir`, so that the next compares every file with the server's."""
        drive(_folders.reset(self._core, local_dir, wait))

    def invalidate(self, local_dir: StrPath, path: StrPath, *, wait: float = WAIT) -> None:
        """Have the next sync hash one file and send it again, with the usual check for a conflict."""
        drive(_folders.invalidate(self._core, local_dir, path, wait))


class AsyncProjects:
    """`Projects` for the async client."""

    def __init__(self, core: Core) -> None:
        self._core = core

    async def open(self, directory: StrPath) -> Project:
        """The project in a directory of the server's, which is created if it is missing."""
        return await _find.open_project(self._core, directory)

    async def search(self, query: str, *, kind: Literal["text", "files"] = "text", regex: bool = False) -> SearchResult:
        """Find the lines that hold `query`, or with `kind="files"` the files whose paths resemble it."""
        return await _find.search(self._core, query, kind, regex)

    async def sync(self, local_dir: StrPath, **options: Unpack[SyncOptions]) -> SyncResult:
        """Send what has changed in `local_dir` to the client's directory on the server."""
        return await _folders.sync(self._core, local_dir, **options)

    async def sync_state(self, local_dir: StrPath) -> SyncState:
        """Whether a sync is needed, and how far an interrupted one got. Nothing is written."""
        return await _folders.sync_state(self._core, local_dir)

    async def reset(self, local_dir: StrPath, *, wait: float = WAIT) -> None:
        """Forget all earlier syncs of `local_dir`, so that the next compares every file with the server's."""
        await _folders.reset(self._core, local_dir, wait)

    async def invalidate(self, local_dir: StrPath, path: StrPath, *, wait: float = WAIT) -> None:
        """Have the next sync hash one file and send it again, with the usual check for a conflict."""
        await _folders.invalidate(self._core, local_dir, path, wait)
