"""Stores what sync knows about a remote directory between runs."""

from __future__ import annotations

import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any

from .._core.json_file import VersionedJsonFile
from .._core.state import state_folder
from .._files.scan import ScanCache, Tree, scan
from ..errors import WaitTimeoutError

if TYPE_CHECKING:
    from .._core.io import IO

VERSION = 1
# Earlier releases wrote this format version without these fields.
_OPTIONAL = ("executable", "modeless", "marker", "include")


@dataclass
class State:
    """What is known of the remote directory.

    Attributes:
        synced: The digest of each remote file when it was last known to equal the local one.
        found: The synced files that were already on the server. Sync never removes them.
        invalid: Paths to send again although they have not changed.
        folders: The folders that sync made.
        sending: The digest of each file that may have been written since this state was saved.
        creating: The files in `sending` that the server did not have.
        swapping: Paths whose replacement may have left temporary files on the server.
        progress: The number of files done and the total, for a sync that has not finished.
        root_hash: The tree's hash when a sync last finished.
        executable: The synced files that are executable on the server.
        modeless: The synced files whose executable bit could not be set on the server.
        marker: An empty remote file that is as old as the first sync.
        include: The patterns of the secret files that the last sync was told to send.
    """

    cache: ScanCache = field(default_factory=ScanCache)
    synced: dict[str, str] = field(default_factory=dict)
    found: set[str] = field(default_factory=set)
    invalid: set[str] = field(default_factory=set)
    folders: set[str] = field(default_factory=set)
    sending: dict[str, str] = field(default_factory=dict)
    creating: set[str] = field(default_factory=set)
    swapping: set[str] = field(default_factory=set)
    progress: list[int] = field(default_factory=list)
    root_hash: str = ""
    executable: set[str] = field(default_factory=set)
    modeless: set[str] = field(default_factory=set)
    marker: str = ""
    include: list[str] = field(default_factory=list)

    def scan(self, root: Path) -> Tree:
        """Find the local files that a sync would send."""
        tree = scan(root, self.cache)
        tree.leave_out_secrets("a secret file, which is sent only if include= names it", self.include)
        return tree

    def record(self, path: str, digest: str, *, written: bool) -> None:
        """Record that the remote file has `digest`. `written` says whether sync wrote it."""
        if written:
            self.found.discard(path)
        elif path not in self.synced:
            self.found.add(path)
        self.synced[path] = digest
        self.invalid.discard(path)
        self.clear_pending(path)

    def set_mode(self, path: str, executable: bool) -> None:
        (self.executable.add if executable else self.executable.discard)(path)
        self.modeless.discard(path)

    def clear_pending(self, path: str) -> None:
        self.sending.pop(path, None)
        self.creating.discard(path)

    def forget(self, path: str) -> None:
        self.synced.pop(path, None)
        self.found.discard(path)
        self.invalid.discard(path)
        self.set_mode(path, False)


def _parse_state(data: dict[str, Any]) -> State:
    kinds = {name: type(empty) for name, empty in vars(State()).items() if name != "cache"}
    data = {name: kinds[name]() for name in _OPTIONAL} | data
    return State(ScanCache(**data["cache"]), **{name: kind(data[name]) for name, kind in kinds.items()})


class SyncStateStore:
    """The state file of one local folder, server and remote directory, and the lock that guards it."""

    def __init__(self, root: Path, server: str, directory: str) -> None:
        from filelock import FileLock
        from platformdirs import user_state_path

        self._about = {"local": str(root), "server": server, "remote": directory}
        name = f"sync/{sha256(json.dumps(self._about).encode()).hexdigest()[:32]}.json"
        self.file = state_folder() / name
        # The first release kept this state in the default folder, even if another one was named.
        with suppress(RuntimeError):  # There is no default folder without a home folder.
            default = user_state_path("opencorvus-sdk", appauthor=False) / name
            if not self.file.exists() and os.path.exists(default):
                self.file = default
        self._folder = self.file.parent
        self._json = VersionedJsonFile(self.file, VERSION, "start afresh with projects.reset()")
        self._lock = FileLock(self.file.with_suffix(".lock"), thread_local=False)

    def load(self) -> State:
        """Return the stored state, or an empty one if the folder was never synced."""
        return self._json.read(_parse_state) or State()

    def save(self, state: State) -> None:
        """Replace the stored state atomically. The caller must hold the lock."""
        self._json.write({**self._about, **vars(state), "cache": vars(state.cache)}, durable=True)

    def _try_lock(self) -> bool:
        from filelock import Timeout

        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        return True

    def is_busy(self) -> bool:
        if free := self._try_lock():
            self._lock.release()
        return not free

    @asynccontextmanager
    async def locked(self, io: IO, wait: float) -> AsyncIterator[None]:
        deadline = monotonic() + wait
        while not self._try_lock():
            if monotonic() >= deadline:
                raise WaitTimeoutError(
                    f"cannot lock {self._about['local']}: another sync still runs after {wait:g} s. "
                    "Raise wait=, or retry"
                )
            await io.sleep(0.05)
        try:
            yield
        finally:
            self._lock.release()
