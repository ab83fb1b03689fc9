"""`client.projects`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, Unpack

from .._core.io import drive
from . import _find, _folders
from ._folders import WAIT, StrPath, SyncOptions
from ._release import release
from ._results import PullResult, SearchResult, SyncResult, SyncState

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ..types import Project


class Projects:
    """Open, search and sync the server's projects."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def open(self, directory: StrPath) -> Project:
        """Open the project in a directory, which is created if it is missing. The client's `directory` does not change.

        On a server that the SDK did not start, OpenCorvus needs the parent to exist, and OpenCode cannot create a
        directory.

        Args:
            directory: A path on the server's machine.

        Returns:
            The server's record of the project.
        """
        return drive(_find.open_project(self._runtime, directory))

    def release(self, directory: StrPath | None = None) -> None:
        """Free the memory and the processes that the server holds for a project. It keeps its files and threads.

        The next request opens the project again.

        Args:
            directory: A path on the server's machine. The default is the client's project.

        Raises:
            TurnInProgressError: A thread of the project is running a turn.
        """
        drive(release(self._runtime, directory))

    def search(self, query: str, *, kind: Literal["text", "files"] = "text", regex: bool = False) -> SearchResult:
        """Search the project's files on the server.

        Args:
            query: What to look for.
            kind: "text" finds the lines that hold `query`, and "files" the paths that resemble it.
            regex: Read `query` as a ripgrep pattern.

        Returns:
            The `hits`, and `truncated` if they reached the server's limit.

        Raises:
            ValueError: The query is empty, or a text query holds a newline or a NUL.
            UnsupportedError: `regex` is set with `kind="files"`.
        """
        return drive(_find.search(self._runtime, query, kind, regex))

    def sync(self, local_dir: StrPath, **options: Unpack[SyncOptions]) -> SyncResult:
        """Send what has changed in `local_dir` to the client's directory on the server.

        It leaves out what git ignores. A remote file that somebody else changed stays, and is reported as a conflict.
        Calling it again resumes an interrupted sync.

        Many files, executable ones, and those that the server would reformat go in an archive, which a command unpacks
        there. That command asks for no approval, and `shell=False` forbids it.

        Args:
            local_dir: The folder on this machine.
            **options: See `SyncOptions`.

        Returns:
            The paths that were uploaded, deleted, skipped or in conflict.

        Raises:
            ValueError: The client has no `directory`, or the folder would be synced into itself.
            WaitTimeoutError: Another sync of the folder was still running after `wait` seconds.
            UnsupportedError: The server is OpenCode.
        """
        return drive(_folders.sync(self._runtime, local_dir, **options))

    def pull(self, local_dir: StrPath, *, wait: float = WAIT) -> PullResult:
        """Bring home what has changed on the server since the last sync of `local_dir`, deletions included.

        A local change is never overwritten or deleted: it is a conflict. The server's own files, and new ones that its
        git ignores, are left out. The files are compared by a command on the server, which asks for no approval.

        Args:
            local_dir: The folder on this machine. If it was never synced, it gets all the project's files.
            wait: Seconds to wait for a running sync of the same folder.

        Returns:
            The paths that were downloaded, deleted, skipped or in conflict.

        Raises:
            ValueError: The client has no `directory`, or the folder is the server's project itself.
            WaitTimeoutError: A sync of the folder was still running after `wait` seconds.
            UnsupportedError: The server is OpenCode, or cannot run the command.
            OpenCorvusError: The server has lost the project, as in a new container.
        """
        return drive(_folders.pull(self._runtime, local_dir, wait))

    def sync_state(self, local_dir: StrPath) -> SyncState:
        """Compare a folder with its last sync. Nothing is written.

        Args:
            local_dir: The folder on this machine.

        Returns:
            Whether a sync is needed, which paths have changed, and how far an interrupted sync got.

        Raises:
            UnsupportedError: The server is OpenCode.
        """
        return drive(_folders.sync_state(self._runtime, local_dir))

    def reset(self, local_dir: StrPath, *, wait: float = WAIT) -> None:
        """Forget all earlier syncs of `local_dir`, so that the next compares every file with the server's.

        Args:
            local_dir: The folder on this machine.
            wait: Seconds to wait for a running sync of the same folder.

        Raises:
            WaitTimeoutError: Another sync of the folder was still running after `wait` seconds.
            UnsupportedError: The server is OpenCode.
        """
        drive(_folders.reset(self._runtime, local_dir, wait))

    def invalidate(self, local_dir: StrPath, path: StrPath, *, wait: float = WAIT) -> None:
        """Have the next sync hash one file and send it again, with the usual check for a conflict.

        Args:
            local_dir: The folder on this machine.
            path: The file, relative to `local_dir` or absolute.
            wait: Seconds to wait for a running sync of the same folder.

        Raises:
            ValueError: `path` is outside the folder, or is not a file and was never synced.
            WaitTimeoutError: Another sync of the folder was still running after `wait` seconds.
            UnsupportedError: The server is OpenCode.
        """
        drive(_folders.invalidate(self._runtime, local_dir, path, wait))


class AsyncProjects:
    """`Projects` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def open(self, directory: StrPath) -> Project:
        """Open the project in a directory, which is created if it is missing. See `Projects.open`."""
        return await _find.open_project(self._runtime, directory)

    async def release(self, directory: StrPath | None = None) -> None:
        """Free the memory and the processes that the server holds for a project. See `Projects.release`."""
        await release(self._runtime, directory)

    async def search(self, query: str, *, kind: Literal["text", "files"] = "text", regex: bool = False) -> SearchResult:
        """Search the project's files on the server. See `Projects.search`."""
        return await _find.search(self._runtime, query, kind, regex)

    async def sync(self, local_dir: StrPath, **options: Unpack[SyncOptions]) -> SyncResult:
        """Send what has changed in `local_dir` to the client's directory on the server. See `Projects.sync`."""
        return await _folders.sync(self._runtime, local_dir, **options)

    async def pull(self, local_dir: StrPath, *, wait: float = WAIT) -> PullResult:
        """Bring home what has changed on the server since the last sync of `local_dir`. See `Projects.pull`."""
        return await _folders.pull(self._runtime, local_dir, wait)

    async def sync_state(self, local_dir: StrPath) -> SyncState:
        """Compare a folder with its last sync. See `Projects.sync_state`."""
        return await _folders.sync_state(self._runtime, local_dir)

    async def reset(self, local_dir: StrPath, *, wait: float = WAIT) -> None:
        """Forget all earlier syncs of `local_dir`, so that the next compares every file with the server's.

        See `Projects.reset`.
        """
        await _folders.reset(self._runtime, local_dir, wait)

    async def invalidate(self, local_dir: StrPath, path: StrPath, *, wait: float = WAIT) -> None:
        """Have the next sync hash one file and send it again, with the usual check for a conflict.

        See `Projects.invalidate`.
        """
        await _folders.invalidate(self._runtime, local_dir, path, wait)
