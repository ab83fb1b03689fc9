"""File locks through which the callers of one thread on this machine take turns with its check."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends.keys import digest_of
from .._core.state import state_folder
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from filelock import BaseFileLock


class CheckLock:
    """A lock that never blocks. The operating system releases it if its process is killed.

    Its file is removed on release. That is safe because `filelock` does not accept a lock on a file that was removed.
    """

    def __init__(self, thread_id: str, purpose: str) -> None:
        self._name = f"{digest_of(thread_id)[:24]}.{purpose}"
        self._is_held = False

    @cached_property
    def _file(self) -> Path:
        return state_folder() / "checks" / self._name

    @property
    def _stop_file(self) -> Path:
        return self._file.with_name(f"{self._name}.stop")

    @cached_property
    def _lock(self) -> BaseFileLock:
        from filelock import FileLock

        return FileLock(self._file, thread_local=False)

    def acquire(self) -> bool:
        """Take the lock. False means that another caller has it."""
        from filelock import Timeout

        try:
            if not self._is_held:
                self._is_held = bool(self._lock.acquire(blocking=False))
                self._stop_file.unlink(missing_ok=True)  # It was meant for an earlier holder.
        except Timeout:
            return False
        except OSError:  # Without a state folder, callers still agree on the check that is stored first.
            pass
        return True

    def release(self) -> None:
        if self._is_held:
            self._is_held = False
            with suppress(OSError):  # The files go while the lock is held, because later they may be another caller's.
                self._stop_file.unlink(missing_ok=True)
                self._file.unlink()
            self._lock.release()

    def ask_holder_to_stop(self) -> None:
        """Leave a request for the caller that has the lock, if there is one."""
        with suppress(OSError, UnsupportedError):  # Without a state folder, nobody has the lock.
            if self._file.exists() and self.is_taken():
                self._stop_file.touch()

    @property
    def is_asked_to_stop(self) -> bool:
        return self._is_held and self._stop_file.exists()

    def is_taken(self) -> bool:
        """Whether another caller has the lock."""
        try:
            return not self.acquire()
        finally:
            self.release()
