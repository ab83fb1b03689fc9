"""What a sync remembers, and the file that holds it."""

from __future__ import annotations

import json
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from ..errors import OpenCorvusError, UnsupportedError, WaitTimeoutError

if TYPE_CHECKING:
    from .._core.io import IO

VERSION = 1
_OPTIONAL = ("executable", "modeless", "marker")  # not in every file of this version


@dataclass
class Cache:
    """The last scan.

    Attributes:
        files: "<stamp> <digest>" by path. The digest is empty for a file that is too large.
        folders: A digest of the ignore rules in force, by "path/".
        ignored: The files and the "folders/" that those rules left out.
    """

    files: dict[str, str] = field(default_factory=dict)
    folders: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


@dataclass
class State:
    """What is known of the remote directory.

    Attributes:
        synced: The digest of each remote file when it was last known to equal the local one.
        found: Those of `synced` that were there already, which sync therefore never removes.
        invalid: Paths to send again although they have not changed.
        folders: The folders that sync made.
        sending: The digest of each file that may have been written since this state was saved.
        creating: Those of `sending` that the server did not have.
        swapping: Paths whose replacement may have left temporary files on the server.
        progress: Files done and in all, of a sync that has not finished.
        root_hash: The tree's hash when a sync last finished.
        executable: Those of `synced` that were then executable on the server.
        modeless: Those whose executable bit the server could not be given.
        marker: An empty remote file that is as old as the first sync.
    """

    cache: Cache = field(default_factory=Cache)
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

    def record(self, path: str, digest: str, *, written: bool) -> None:
        """The remote file is known to have `digest`."""
        if written:
            self.found.discard(path)
        elif path not in self.synced:
            self.found.add(path)
        self.synced[path] = digest
        self.invalid.discard(path)
        self.settle(path)

    def set_mode(self, path: str, executable: bool) -> None:
        (self.executable.add if executable else self.executable.discard)(path)
        self.modeless.discard(path)

    def settle(self, path: str) -> None:
        self.sending.pop(path, None)
        self.creating.discard(path)

    def forget(self, path: str) -> None:
        self.synced.pop(path, None)
        self.found.discard(path)
        self.invalid.discard(path)
        self.set_mode(path, False)


class Store:
    """The state file of one local folder, server and remote directory, and the lock that guards it."""

    def __init__(self, root: Path, server: str, directory: str) -> None:
        from filelock import FileLock
        from platformdirs import user_state_path

        self._about = {"local": str(root), "server": server, "remote": directory}
        self._folder = user_state_path("opencorvus-sdk", appauthor=False) / "sync"
        self.file = self._folder / f"{sha256(json.dumps(self._about).encode()).hexdigest()[:32]}.json"
        self._lock = FileLock(self.file.with_suffix(".lock"), thread_local=False)

    def load(self) -> State:
        try:
            data = json.loads(self.file.read_bytes())
            if data["version"] != VERSION:
                raise UnsupportedError(
                    f"{self.file} has format version {data['version']!r}, and this SDK reads {VERSION}: "
                    "upgrade the SDK, or start afresh with projects.reset()"
                )
            kinds = {name: type(empty) for name, empty in vars(State()).items() if name != "cache"}
            data = {name: kinds[name]() for name in _OPTIONAL} | data
            return State(Cache(**data["cache"]), **{name: kind(data[name]) for name, kind in kinds.items()})
        except FileNotFoundError:
            return State()
        except (ValueError, KeyError, TypeError) as error:
            raise OpenCorvusError(f"{self.file} is damaged ({error!r}): start afresh with projects.reset()") from error

    def save(self, state: State) -> None:
        """Replace the file in one step. The caller holds the lock, so one temporary name is enough."""
        data = {"version": VERSION, **self._about, **vars(state), "cache": vars(state.cache)}
        temporary = self.file.with_suffix(".tmp")
        with temporary.open("wb") as file:
            file.write(json.dumps(data, separators=(",", ":"), default=sorted).encode())
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary, self.file)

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
                    f"another sync of {self._about['local']} is still running after {wait:g} s: raise wait=, or retry"
                )
            await io.sleep(0.05)
        try:
            yield
        finally:
            self._lock.release()
