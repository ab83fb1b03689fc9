"""A worktree from its making to its removal, for both clients."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import dialect_of
from .._backends.message_api import routes
from .._core import checks
from .._core.logs import log
from .._core.waiting import warn_caller
from .._files import contents
from .._files.project import LocalProject
from .._files.store import remove_tree
from .._values.changes import Changes
from ..errors import ConflictError, OpenCorvusError
from ..projects._release import release
from ..runs import _lookup
from ..runs._queue import RunQueue
from ._checkout import bring_home, check_out

if TYPE_CHECKING:
    from .._runtime import Runtime


async def create(runtime: Runtime, ref: str) -> Checkout:
    checks.text("ref", ref)
    await dialect_of(runtime)
    home = LocalProject.of(runtime, runtime.directory or (await routes.path(runtime))["directory"])
    repository = await runtime.io.offload(lambda: home.store.repository)
    folder = Path(tempfile.mkdtemp(prefix="opencorvus-worktree-")).resolve()
    checkout: Checkout | None = None
    try:
        path = await runtime.io.shield(runtime.io.offload(check_out, repository, ref, folder / "checkout"))
        checkout = Checkout(runtime.with_options(directory=path), home, folder, path)
        await checkout.open()
    except BaseException:
        await runtime.io.shield(checkout.remove() if checkout else runtime.io.offload(remove_tree, folder))
        raise
    return checkout


class Checkout:
    def __init__(self, runtime: Runtime, home: LocalProject, folder: Path, path: Path) -> None:
        self.runtime = runtime
        self.path = path
        self._home = home
        self._folder = folder
        self._files = LocalProject.of(runtime, str(runtime.directory))
        self._start = self._applied = ""  # snapshots
        self._is_removed = False
        self._pid = os.getpid()

    async def open(self) -> None:
        await routes.agents(self.runtime)  # the server loads the project, and writes its own files there
        await self._files.check_shared(self.runtime)
        self._start = self._applied = await self._files.snapshot()

    async def _snapshot(self) -> str:
        if self._is_removed:
            raise OpenCorvusError(f"the worktree at {self.path} has been removed, and its changes with it")
        return await self._files.snapshot()

    async def changes(self) -> Changes:
        now, files = await self._snapshot(), self._files
        return await self.runtime.io.offload(
            lambda: contents.changes_of(files.store, files.snapshots.between(self._start, now))
        )

    async def apply(self) -> Changes:
        now, files = await self._snapshot(), self._files

        def work() -> Changes:
            delta = files.snapshots.between(self._applied, now)
            changes = contents.changes_of(files.store, delta)
            bring_home(files.store, delta, self._home)
            self._applied = now
            return changes

        return await self.runtime.io.shield(self.runtime.io.offload(work))

    async def remove(self) -> None:
        if self._is_removed or self._pid != os.getpid():  # a forked child leaves its parent's worktree alone
            return
        self._is_removed = True
        try:
            await self._release()
        except ConflictError as error:
            warn_caller(UserWarning(f"The server still holds the worktree, as for a task that goes on: {error}"))
        except OpenCorvusError as error:  # as when the server has stopped
            log.info("could not release %s on the server: %s", self.path, error)
        finally:
            await self.runtime.io.offload(self._remove_files)
        if self._folder.exists():
            warn_caller(UserWarning(f"Some files of the worktree could not be removed: see {self._folder}"))

    async def _release(self) -> None:
        runtime, queue = self.runtime, RunQueue.of(self.runtime)
        statuses = await routes.statuses(runtime)
        for thread in await _lookup.threads(runtime, archived=True):
            await queue.interrupt(thread.id, "the worktree was removed")
            if thread.dialect.is_busy(statuses.get(thread.id, {"type": "idle"})):
                await thread.interrupt()
        await release(runtime, force=True)

    def _remove_files(self) -> None:
        with suppress(OpenCorvusError):
            self._files.store.remove()
        remove_tree(self._folder)
