"""Defines `client.projects`. `AsyncProjects` holds the logic, and `Projects` wraps it."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Literal, TypedDict, Unpack

from .._backends import folder_on_server
from .._backends.remote_folder import EditableFolder, RemoteFolder
from .._core import checks
from .._core.io import drive
from .._files.scan import Tree
from .._files.writing import recover
from ..errors import StoredDataError, UnsupportedError
from . import _plan as plan
from . import _project
from ._pull import Pull
from ._results import PullResult, SearchResult, SyncProgress, SyncResult, SyncState
from ._state import State, SyncStateStore
from ._sync import Sync

if TYPE_CHECKING:
    from .._runtime import Runtime
    from ..types import Project


StrPath = str | os.PathLike[str]
WAIT = 60.0


class SyncOptions(TypedDict, total=False):
    """Options of `projects.sync`."""

    delete: bool
    """Remove the remote files that sync put there and the folder no longer has."""
    overwrite: bool | Collection[str]
    """Resolve conflicts in favour of the local folder: all of them, or those at these paths."""
    on_progress: Callable[[SyncProgress], object] | None
    """Called with a `SyncProgress`. What it raises stops the sync, which can be resumed."""
    wait: float
    """Seconds to wait for another sync of the same folder (60), before `WaitTimeoutError`."""
    shell: bool
    """Whether a command may run on the server (True). Without one, many files are slow, no executable bit arrives,
    and the server's formatters run. OpenCode 2 cannot sync without one."""
    include: Sequence[str]
    """Gitignore patterns of the secret files to send, such as `.env`. What git ignores is left out even so."""


class Projects:
    """Open, search and sync the server's projects."""

    def __init__(self, runtime: Runtime) -> None:
        self._logic = AsyncProjects(runtime)

    def open(self, directory: StrPath) -> Project:
        """Open the project in a directory, which is created if it is missing. The client's `directory` does not change.

        On a server that the SDK did not start, OpenCorvus needs the parent to exist, and OpenCode cannot create a
        directory.

        Args:
            directory: A path on the server's machine.

        Returns:
            The server's record of the project.
        """
        return drive(self._logic.open(directory))

    def release(self, directory: StrPath | None = None) -> None:
        """Free the memory and the processes that the server holds for a project. It keeps its files and threads.

        The next request opens the project again.

        Args:
            directory: A path on the server's machine. The default is the client's project.

        Raises:
            TurnInProgressError: A thread of the project is running a turn.
        """
        drive(self._logic.release(directory))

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
        return drive(self._logic.search(query, kind=kind, regex=regex))

    def sync(self, local_dir: StrPath, **options: Unpack[SyncOptions]) -> SyncResult:
        """Send what has changed in `local_dir` to the client's directory on the server.

        It leaves out what git ignores, and secret files such as `.env` unless `include` names them. A remote file that
        somebody else changed stays, and is reported as a conflict. Calling it again resumes an interrupted sync.

        Many files, executable ones, and those that the server would reformat go in an archive, which a command unpacks
        there. That command asks for no approval, and `shell=False` forbids it. On OpenCode 2, every file goes
        that way, and `UnsupportedError` is raised if the command cannot run.

        Args:
            local_dir: The folder on this machine.
            **options: See `SyncOptions`.

        Returns:
            The paths that were uploaded, deleted, skipped or in conflict.

        Raises:
            ValueError: The client has no `directory`, or the folder would be synced into itself.
            WaitTimeoutError: Another sync of the folder was still running after `wait` seconds.
            UnsupportedError: The server is OpenCode 1.
            StoredDataError: The stored sync state is damaged, or a newer SDK wrote it. `reset` clears it.
        """
        return drive(self._logic.sync(local_dir, **options))

    def pull(self, local_dir: StrPath, *, wait: float = WAIT) -> PullResult:
        """Download what has changed on the server since the last sync of `local_dir`, deletions included.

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
            UnsupportedError: The server is OpenCode 1, or cannot run the command.
            StoredDataError: The stored sync state is damaged, or a newer SDK wrote it. `reset` clears it.
            OpenCorvusError: The server has lost the project, as in a new container.
        """
        return drive(self._logic.pull(local_dir, wait=wait))

    def sync_state(self, local_dir: StrPath) -> SyncState:
        """Compare a folder with its last sync. Nothing is written.

        Args:
            local_dir: The folder on this machine.

        Returns:
            Whether a sync is needed, which paths have changed, and how far an interrupted sync got.

        Raises:
            UnsupportedError: The server is OpenCode 1.
            StoredDataError: The stored sync state is damaged, or a newer SDK wrote it. `reset` clears it.
        """
        return drive(self._logic.sync_state(local_dir))

    def reset(self, local_dir: StrPath, *, wait: float = WAIT) -> None:
        """Forget all earlier syncs of `local_dir`, so that the next compares every file with the server's.

        Args:
            local_dir: The folder on this machine.
            wait: Seconds to wait for a running sync of the same folder.

        Raises:
            WaitTimeoutError: Another sync of the folder was still running after `wait` seconds.
            UnsupportedError: The server is OpenCode 1.
        """
        drive(self._logic.reset(local_dir, wait=wait))

    def invalidate(self, local_dir: StrPath, path: StrPath, *, wait: float = WAIT) -> None:
        """Have the next sync hash one file and send it again, with the usual check for a conflict.

        Args:
            local_dir: The folder on this machine.
            path: The file, relative to `local_dir` or absolute.
            wait: Seconds to wait for a running sync of the same folder.

        Raises:
            ValueError: `path` is outside the folder, or is not a file and was never synced.
            WaitTimeoutError: Another sync of the folder was still running after `wait` seconds.
            UnsupportedError: The server is OpenCode 1.
        """
        drive(self._logic.invalidate(local_dir, path, wait=wait))


class AsyncProjects:
    """`Projects` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def open(self, directory: StrPath) -> Project:
        """Open the project in a directory, which is created if it is missing. See `Projects.open`."""
        return await _project.open_project(self._runtime, directory)

    async def release(self, directory: StrPath | None = None) -> None:
        """Free the memory and the processes that the server holds for a project. See `Projects.release`."""
        await _project.release(self._runtime, directory)

    async def search(self, query: str, *, kind: Literal["text", "files"] = "text", regex: bool = False) -> SearchResult:
        """Search the project's files on the server. See `Projects.search`."""
        return await _project.search(self._runtime, query, kind, regex)

    async def sync(self, local_dir: StrPath, **options: Unpack[SyncOptions]) -> SyncResult:
        """Send what has changed in `local_dir` to the client's directory on the server. See `Projects.sync`."""
        return await self._sync(local_dir, **options)

    async def _sync(
        self,
        local_dir: StrPath,
        *,
        delete: bool = False,
        overwrite: bool | Collection[str] = False,
        on_progress: Callable[[SyncProgress], object] | None = None,
        wait: float = WAIT,
        shell: bool = True,
        include: Sequence[str] = (),
    ) -> SyncResult:
        runtime = self._runtime
        checks.instance("shell", shell, bool, "True or False")
        checks.instance("include", include, () if isinstance(include, str) else Sequence, "a list of patterns")
        for pattern in include:
            checks.text("a pattern in include", pattern)
        root, store, remote = await _locate(runtime, local_dir)
        if not (shell or isinstance(remote, EditableFolder)):
            raise UnsupportedError(
                "cannot sync with shell=False: this server has no routes that replace or delete a file safely. "
                "Leave that option out"
            )
        if not isinstance(overwrite, bool):
            overwrite = {_relative(root, path) for path in ([overwrite] if isinstance(overwrite, str) else overwrite)}
        async with store.locked(runtime.io, wait):
            await runtime.io.offload(recover, root)  # Half of an interrupted pull must not be sent.
            state = await runtime.io.offload(store.load)
            if state.include != list(include):
                state.include = list(include)
                await runtime.io.offload(store.save, state)
            tree = await runtime.io.offload(state.scan, root)
            return await Sync(remote, store, state, tree, overwrite, on_progress, shell).run(delete)

    async def pull(self, local_dir: StrPath, *, wait: float = WAIT) -> PullResult:
        """Download what has changed on the server since the last sync of `local_dir`. See `Projects.pull`."""
        runtime = self._runtime
        root, store, remote = await _locate(runtime, local_dir)
        if not root.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, "There is no folder to pull into", str(root))
        async with store.locked(runtime.io, wait):
            state = await runtime.io.offload(store.load)
            await Sync(remote, store, state, Tree(root)).recover()
            return await Pull(remote, store, state, root).run()

    async def sync_state(self, local_dir: StrPath) -> SyncState:
        """Compare a folder with its last sync. See `Projects.sync_state`."""
        runtime = self._runtime
        root, store, remote = await _locate(runtime, local_dir)
        running = store.is_busy()
        state = await runtime.io.offload(store.load)
        tree = await runtime.io.offload(state.scan, root)
        await runtime.io.offload(tree.hash, list(tree.unhashed))
        await Sync(remote, store, state, tree).forget_if_wiped()
        modes = plan.changed_modes(tree.files, tree.executable, state) - state.modeless
        changed, root_hash = sorted({*plan.changed_files(tree.files, state), *modes}), tree.root_hash()
        done, total = state.progress or (0, 0)
        return SyncState(
            needed=bool(changed or state.progress) or root_hash != state.root_hash,
            changed=changed,
            removed=plan.removed_files(tree.files, tree.skipped, state),
            running=running,
            interrupted=bool(state.progress) and not running,
            done=done,
            total=total,
            root_hash=root_hash,
        )

    async def reset(self, local_dir: StrPath, *, wait: float = WAIT) -> None:
        """Forget all earlier syncs of `local_dir`, so that the next compares every file with the server's.

        See `Projects.reset`.
        """
        runtime = self._runtime
        root, store, remote = await _locate(runtime, local_dir)
        async with store.locked(runtime.io, wait):
            try:
                state = await runtime.io.offload(store.load)
            except StoredDataError:  # A reset must also clear a state that is damaged or too new.
                state = State()
            # Finish an interrupted swap first, because only this state knows the temporary file names.
            if state.swapping:
                await Sync(remote, store, state, Tree(root)).recover()
            store.file.unlink(missing_ok=True)

    async def invalidate(self, local_dir: StrPath, path: StrPath, *, wait: float = WAIT) -> None:
        """Have the next sync hash one file and send it again, with the usual check for a conflict.

        See `Projects.invalidate`.
        """
        runtime = self._runtime
        root, store, _ = await _locate(runtime, local_dir)
        name = _relative(root, path)
        async with store.locked(runtime.io, wait):
            state = await runtime.io.offload(store.load)
            if name in state.synced:
                state.invalid.add(name)
            elif not (root / name).is_file():
                raise ValueError(f"cannot invalidate {name!r}: it is not a file of {root}, and was never synced")
            state.cache.files.pop(name, None)
            await runtime.io.shield(runtime.io.offload(store.save, state))


async def _locate(runtime: Runtime, local_dir: StrPath) -> tuple[Path, SyncStateStore, RemoteFolder]:
    remote = await folder_on_server(runtime)
    if runtime.directory is None:
        raise ValueError("cannot sync: the directory on the server is unknown. Give the client directory=")
    if not os.fspath(local_dir):
        raise ValueError('cannot sync: local_dir is empty. Name a folder, or "." for the current one')
    root = Path(local_dir).expanduser().resolve()
    if runtime.started_by_sdk and Path(runtime.directory).resolve().is_relative_to(root):
        raise ValueError(
            f"cannot sync: the server works in {runtime.directory} on this machine, "
            f"so {root} would be synced into itself"
        )
    return root, SyncStateStore(root, runtime.settings.base_url, runtime.directory.rstrip("/\\")), remote


def _relative(root: Path, path: StrPath) -> str:
    given = PurePath(path)
    if given.is_absolute():
        given = (Path(given.parent).resolve() / given.name).relative_to(root)
    if ".." in given.parts:
        raise ValueError(f"{os.fspath(path)!r} must be a plain path inside {root}, without '..'")
    return given.as_posix()
