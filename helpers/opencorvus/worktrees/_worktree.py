"""Creates, applies and removes a worktree. The blocking `Worktree` wraps the class in this module."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Generic, Self, TypeVar

from .._backends import backend_of
from .._core import checks
from .._core.logs import log
from .._core.waiting import warn_caller
from .._files import contents
from .._files.project import LocalProject
from .._files.store import remove_tree
from .._values.changes import Changes
from ..errors import ConflictError, OpenCorvusError
from ..projects._project import release
from ..runs import _lookup
from ..runs._queue import RunQueue
from ._checkout import check_out, merge_into_project

if TYPE_CHECKING:
    from .._runtime import Runtime

Client = TypeVar("Client")


async def create(runtime: Runtime, ref: str, client_on: Callable[[Runtime], Client]) -> AsyncWorktree[Client]:
    """Make a worktree and open it on the server. If a step fails, the worktree is removed again."""
    checks.text("ref", ref)
    backend = await backend_of(runtime)
    home = LocalProject.of(runtime, await backend.project_folder())
    repository = await runtime.io.offload(lambda: home.store.repository)
    folder = Path(tempfile.mkdtemp(prefix="opencorvus-worktree-")).resolve()
    worktree: AsyncWorktree[Client] | None = None
    try:
        path = await runtime.io.shield(runtime.io.offload(check_out, repository, ref, folder / "checkout"))
        worktree = AsyncWorktree(runtime.with_options(directory=path), client_on, home, folder, path)
        await worktree._open()
    except BaseException:
        await runtime.io.shield(worktree._remove() if worktree else runtime.io.offload(remove_tree, folder))
        raise
    return worktree


class AsyncWorktree(Generic[Client]):
    """`Worktree` for the async client."""

    def __init__(
        self, runtime: Runtime, client_on: Callable[[Runtime], Client], home: LocalProject, folder: Path, path: Path
    ) -> None:
        self._runtime = runtime
        self._path = path
        self._client = client_on(runtime)
        self._original = home
        self._folder = folder
        self._files = LocalProject.of(runtime, str(runtime.directory))
        self._start = self._applied = ""  # These name the first snapshot and the last applied one.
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

    async def _open(self) -> None:
        await (await backend_of(self._runtime)).open_project()  # The server may write its own files there.
        await self._files.check_shared(self._runtime)
        self._start = self._applied = await self._files.snapshot()

    async def _snapshot(self) -> str:
        if self._is_removed:
            raise OpenCorvusError(f"cannot read the changes: the worktree at {self.path} has been removed")
        return await self._files.snapshot()

    async def changes(self) -> Changes:
        """Return every change since the worktree was made. See `Worktree.changes`."""
        now, files = await self._snapshot(), self._files
        return await self._runtime.io.offload(
            lambda: contents.changes_of(files.store, files.snapshots.between(self._start, now))
        )

    async def apply(self) -> Changes:
        """Merge the changes since the last `apply` into the project's own files, all or none. See `Worktree.apply`."""
        now, files = await self._snapshot(), self._files

        def work() -> Changes:
            delta = files.snapshots.between(self._applied, now)
            changes = contents.changes_of(files.store, delta)
            merge_into_project(files.store, delta, self._original)
            self._applied = now
            return changes

        return await self._runtime.io.shield(self._runtime.io.offload(work))

    async def remove(self) -> None:
        """Interrupt the worktree's runs, release it on the server, and delete it. See `Worktree.remove`."""
        await self._runtime.io.shield(self._remove())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.remove()

    async def _remove(self) -> None:
        if self._is_removed or self._pid != os.getpid():  # A forked child must not remove its parent's worktree.
            return
        self._is_removed = True
        try:
            await self._release()
        except ConflictError as error:
            warn_caller(
                UserWarning(f"The server could not release the worktree, perhaps because a task still runs: {error}")
            )
        except OpenCorvusError as error:  # The server may have stopped.
            log.info("could not release %s on the server: %s", self.path, error)
        finally:
            await self._runtime.io.offload(self._remove_files)
        if self._folder.exists():
            warn_caller(UserWarning(f"Some files of the worktree could not be removed: see {self._folder}"))

    async def _release(self) -> None:
        runtime, queue = self._runtime, RunQueue.of(self._runtime)
        statuses = await (await backend_of(runtime)).statuses()
        for thread in await _lookup.threads(runtime, archived=True):
            await queue.interrupt(thread.id, "the worktree was removed")
            if thread.id in statuses and statuses[thread.id].is_busy:
                await thread.interrupt()
        await release(runtime, force=True)

    def _remove_files(self) -> None:
        with suppress(OpenCorvusError):
            self._files.store.remove()
        remove_tree(self._folder)
