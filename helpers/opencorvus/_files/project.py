"""A project's files as one client reaches them."""

from __future__ import annotations

import secrets
import threading
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends.message_api import routes
from .._core.directory import local_spelling
from .._core.waiting import SharedRequest
from ..errors import UnsupportedError
from .git import Repository
from .snapshots import PROBE, Snapshots
from .store import Store

if TYPE_CHECKING:
    from .._runtime import Runtime


class LocalProject:
    """A folder that the server and this process are both taken to see.

    Attributes:
        writing: Held while files are checked and then written.
    """

    def __init__(self, runtime: Runtime, directory: str) -> None:
        self.writing = threading.Lock()
        self._io = runtime.io
        self._directory = directory
        self._taking = SharedRequest[str | Exception](runtime.io)
        self._is_shared = False

    @staticmethod
    def of(runtime: Runtime, directory: str) -> LocalProject:
        if not runtime.is_loopback:
            raise UnsupportedError(f"the files are on the machine of {runtime.base_url}, and not on this one")
        return runtime.per_client(("local project", directory), lambda: LocalProject(runtime, directory))

    @cached_property
    def snapshots(self) -> Snapshots:
        """The first use blocks, and raises if the folder is in no repository."""
        return Snapshots(Store(Repository.around(Path(local_spelling(self._directory)).resolve())))

    @property
    def store(self) -> Store:
        return self.snapshots.store

    async def snapshot(self) -> str:
        """The name of a snapshot that began after this call. Runs that ask together share one."""

        def take() -> str | Exception:
            try:
                return self.snapshots.take()
            except OSError as error:
                return UnsupportedError(f"the files could not be recorded: {error}. See OPENCORVUS_SDK_STATE_DIR")
            except Exception as error:  # shared too, or each run would wait for a failure of its own, in turn
                return error

        taken = await self._taking.get(lambda: self._io.offload(take))
        if isinstance(taken, Exception):
            raise taken
        return taken

    async def check_shared(self, runtime: Runtime) -> None:
        """Raise unless the folder is in a repository, and the server sees this very folder.

        A server on loopback may be in a container or behind a tunnel, with other files at the same path.
        """
        project = await runtime.io.offload(lambda: self.store.repository.project)
        if runtime.approvals or self._is_shared:  # the SDK started the server
            return
        probe = project / f"{PROBE}{secrets.token_hex(8)}"
        try:
            probe.touch()
        except OSError as error:
            raise UnsupportedError(f"cannot tell whether the server sees {project}: {error.strerror}") from error
        try:
            listing = await routes.files(runtime, directory=self._directory, path=".")
        finally:
            probe.unlink()
        if all(entry["name"] != probe.name for entry in listing):
            raise UnsupportedError(f"the server does not see this machine's {project}: it has files of its own there")
        self._is_shared = True
