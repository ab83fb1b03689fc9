"""Gives a client access to the snapshots of a project on this machine."""

from __future__ import annotations

import secrets
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import backend_of
from .._core.waiting import SharedRequest
from ..errors import UnsupportedError
from .repository import OTHER_DISK_REMEDY, Repository
from .snapshots import Snapshots
from .store import SnapshotStore
from .writing import PROBE

if TYPE_CHECKING:
    from .._runtime import Runtime


class LocalProject:
    """A project folder that both the server and this process are expected to see.

    Args:
        whole: Record the entire working tree, even if the project is only a folder in it.
    """

    def __init__(self, runtime: Runtime, directory: str, *, whole: bool = False) -> None:
        self._whole = whole
        self._io = runtime.io
        self._directory = directory
        self._taking = SharedRequest[str | Exception](runtime.io)
        self._is_shared = False

    @staticmethod
    def of(runtime: Runtime, directory: str) -> LocalProject:
        if not runtime.settings.is_loopback:
            raise UnsupportedError(
                f"cannot reach the files: they are on the machine of {runtime.settings.base_url}, and not on this one. "
                f"{OTHER_DISK_REMEDY}"
            )
        return runtime.per_client(("local project", directory), lambda: LocalProject(runtime, directory))

    @cached_property
    def snapshots(self) -> Snapshots:
        """The project's snapshots. The first use blocks, and raises if the folder is not in a git repository."""
        return Snapshots(SnapshotStore(Repository.around(Path(self._directory).resolve()), whole=self._whole))

    @property
    def store(self) -> SnapshotStore:
        return self.snapshots.store

    async def snapshot(self, only: Collection[str] | None = None) -> str:
        """Take a snapshot that starts after this call, and return its name. See `Snapshots.take` for `only`.

        Concurrent callers share one snapshot of all files.
        """

        def take() -> str | Exception:
            try:
                return self.snapshots.take(only)
            except OSError as error:
                return UnsupportedError(f"the files could not be recorded: {error}. See OPENCORVUS_SDK_STATE_DIR")
            # Errors are shared too. Otherwise each waiting run would repeat the failing attempt in turn.
            except Exception as error:
                return error

        taken = await (self._io.offload(take) if only else self._taking.get(lambda: self._io.offload(take)))
        if isinstance(taken, Exception):
            raise taken
        return taken

    async def check_shared(self, runtime: Runtime) -> None:
        """Raise unless the folder is in a repository, and the server sees this very folder."""
        await runtime.io.offload(lambda: self.store.repository)
        await self.check_same_disk(runtime)

    async def check_same_disk(self, runtime: Runtime) -> None:
        """Raise unless the server sees this very folder.

        A server on loopback may be in a container or behind a tunnel, with other files at the same path.
        """
        if runtime.started_by_sdk or self._is_shared:
            return
        project = Path(self._directory).resolve()
        probe = project / f"{PROBE}{secrets.token_hex(8)}"
        try:
            probe.touch()
        except OSError as error:
            raise UnsupportedError(
                f"cannot tell whether the server sees {project}: {error.strerror}. {OTHER_DISK_REMEDY}"
            ) from error
        try:
            listing = await (await backend_of(runtime.with_options(directory=self._directory))).list_folder()
        finally:
            probe.unlink()
        if probe.name not in listing:
            raise UnsupportedError(
                f"cannot use local files: the server does not see this machine's {project}, but other files. "
                f"{OTHER_DISK_REMEDY}"
            )
        self._is_shared = True
