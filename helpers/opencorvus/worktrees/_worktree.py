"""Creates, applies and removes a worktree. The blocking `Worktree` wraps the class in this module."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Generic, NamedTuple, Self, TypeVar

from .._backends import backend_of
from .._core import checks
from .._core.logs import log
from .._core.waiting import warn_caller
from .._files.backups import how_to_restore
from .._files.disk import remove_tree
from .._files.project import LocalProject
from .._files.writing import recover
from .._values.changes import Changes, check_paths
from ..errors import ConflictError, OpenCorvusError, SetupError
from ..projects._project import release
from ..runs import _lookup
from ..runs._commands import project_variables, run_command
from ..runs._queue import RunQueue
from ..runs._thread import AsyncThread
from ._checkout import check_out, copy_into
from ._environment import install_import_hook, variables_for
from ._work import Work

if TYPE_CHECKING:
    from .._runtime import Runtime

Client = TypeVar("Client")


SETUP_TIMEOUT = 1800.0
_SHOWN_OUTPUT = 4000


class Recipe(NamedTuple):
    """The arguments of `Worktrees.create`."""

    ref: str
    copy: Iterable[str | os.PathLike[str]]
    setup: str | None
    setup_timeout: float | None


async def create(runtime: Runtime, recipe: Recipe, client_on: Callable[[Runtime], Client]) -> AsyncWorktree[Client]:
    """Make a worktree and open it on the server. If a step fails, the worktree is removed again."""
    checks.text("ref", recipe.ref)
    copied = check_paths("copy", recipe.copy)
    if recipe.setup is not None:
        checks.text("setup", recipe.setup)
    if recipe.setup_timeout is not None:
        checks.number("setup_timeout", recipe.setup_timeout)
    home = LocalProject.of(runtime, runtime.directory or await (await backend_of(runtime)).project_folder())
    repository = await runtime.io.offload(lambda: home.store.repository)
    folder = Path(tempfile.mkdtemp(prefix="opencorvus-worktree-")).resolve()
    root = folder / "checkout"

    def make_files() -> Path:
        recover(repository.root)
        path = check_out(repository, recipe.ref, root)
        copy_into(repository, copied, root)
        install_import_hook(repository.root, root)
        return path

    worktree: AsyncWorktree[Client] | None = None
    try:
        path = await runtime.io.shield(runtime.io.offload(make_files))
        there = runtime.with_options(directory=path)
        if recipe.setup:
            await _set_up(there, recipe.setup, recipe.setup_timeout, root, path)
        worktree = AsyncWorktree(there, client_on, home, root, path)
        await worktree._open()
    except BaseException:
        await runtime.io.shield(worktree._remove() if worktree else runtime.io.offload(remove_tree, folder))
        raise
    return worktree


async def _set_up(runtime: Runtime, line: str, timeout: float | None, root: Path, path: Path) -> None:
    done = await run_command(runtime, line, path, variables_for(root, path), timeout=timeout)
    if done.exit_code != 0:
        how = f"ran for over {timeout:g} s" if done.exit_code is None else f"exited with code {done.exit_code}"
        text = f"cannot set up the worktree: {line!r} {how}\n{done.output[-_SHOWN_OUTPUT:]}".rstrip()
        raise SetupError(text, exit_code=done.exit_code, output=done.output)


class AsyncWorktree(Generic[Client]):
    """`Worktree` for the async client."""

    def __init__(
        self, runtime: Runtime, client_on: Callable[[Runtime], Client], home: LocalProject, root: Path, path: Path
    ) -> None:
        self._runtime = runtime
        self._path = path
        self._client = client_on(runtime)
        self._home = home
        self._folder = root.parent
        self._env = variables_for(root, path)
        # A command can change files outside a project that is a subfolder, so the entire checkout is recorded.
        self._files = LocalProject.of(runtime, str(path))
        self._all_files = self._files if path == root else LocalProject(runtime, str(path), whole=True)
        self._work: Work | None = None
        self._is_removed = False
        self._pid = os.getpid()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.path}>"

    @property
    def path(self) -> Path:
        """The project's folder in the checkout."""
        return self._path

    @property
    def client(self) -> Client:
        """A client of `path`, with the server and the options of the client that made the worktree."""
        return self._client

    @property
    def env(self) -> dict[str, str]:
        """The variables that make a command run the worktree's code. See `Worktree.env`."""
        return dict(self._env)

    async def _open(self) -> None:
        backend = await backend_of(self._runtime)
        await backend.open_project()  # The server may write its own files there.
        await self._files.check_shared(self._runtime)
        project_variables(self._runtime)[self._runtime.directory] = self._env
        began, start = time.time(), await self._all_files.snapshot()
        self._work = await self._runtime.io.offload(
            Work, self._all_files.snapshots, self._home.store, start, began, self._runtime.sandbox
        )

    def _open_work(self) -> Work:
        if self._is_removed or not self._work:
            raise OpenCorvusError(f"cannot read the changes: the worktree at {self.path} has been removed")
        return self._work

    async def changes(self) -> Changes:
        """Return every change since the worktree was made. See `Worktree.changes`."""
        work = self._open_work()
        return await self._runtime.io.offload(work.changes, await self._all_files.snapshot())

    async def apply(self, *, skip: Iterable[str | os.PathLike[str]] = ()) -> Changes:
        """Merge the changes since the last `apply` into the project's own files, all or none. See `Worktree.apply`."""
        skipped, work, io = check_paths("skip", skip), self._open_work(), self._runtime.io
        return await io.shield(io.offload(work.apply, await self._all_files.snapshot(), skipped))

    async def remove(self) -> Path | None:
        """Interrupt the worktree's runs, release it on the server, and delete it. See `Worktree.remove`."""
        return await self._runtime.io.shield(self._remove())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if (backup := await self.remove()) and error and str(backup) not in str(error):
            error.add_note(f"The worktree's unapplied changes are {how_to_restore(backup)}.")

    async def _remove(self) -> Path | None:
        if self._is_removed or self._pid != os.getpid():  # A forked child must not remove its parent's worktree.
            return None
        self._is_removed = True
        project_variables(self._runtime).pop(self._runtime.directory, None)
        try:
            await self._release()
        except ConflictError as error:
            warn_caller(
                UserWarning(f"The server could not release the worktree, perhaps because a task still runs: {error}")
            )
        except OpenCorvusError as error:  # The server may have stopped.
            log.info("could not release %s on the server: %s", self.path, error)
        backup = None
        try:
            if self._work and self.path.exists():
                backup = await self._runtime.io.offload(self._work.save_unapplied, await self._all_files.snapshot())
        except (OpenCorvusError, OSError) as error:
            warn_caller(UserWarning(f"The worktree stays in {self.path}, because its changes cannot be saved: {error}"))
            return None
        await self._runtime.io.offload(self._remove_files)
        if self._folder.exists():
            warn_caller(UserWarning(f"Some files of the worktree could not be removed: see {self._folder}"))
        return backup

    async def _release(self) -> None:
        runtime, queue = self._runtime, RunQueue.of(self._runtime)
        statuses = await (await backend_of(runtime)).statuses()
        for thread in await _lookup.threads(runtime, archived=True):
            await queue.interrupt(thread.id, "the worktree was removed")
            if thread.id in statuses and statuses[thread.id].is_busy:
                await AsyncThread(thread).interrupt()
        await release(runtime, force=True)

    def _remove_files(self) -> None:
        for files in (self._files, self._all_files):
            with suppress(OpenCorvusError):
                files.store.remove()
        remove_tree(self._folder)
