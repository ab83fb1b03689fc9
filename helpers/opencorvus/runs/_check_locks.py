"""File locks through which the callers of one thread on this machine take turns with its check."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from .._backends.keys import digest_of
from .._core.state import state_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock


class CheckLock:
    """A lock that never blocks. The operating system releases it if its process is killed."""

    def __init__(self, thread_id: str, purpose: str) -> None:
        self._name = f"{digest_of(thread_id)[:24]}.{purpose}"
        self._is_held = False

    @cached_property
    def _lock(self) -> BaseFileLock:
        from filelock import FileLock

        return FileLock(state_folder() / "checks" / self._name, thread_local=False)

    def acquire(self) -> bool:
        """Take the lock. False means that another caller has it."""
        from filelock import Timeout

        try:
            self._is_held = self._is_held or bool(self._lock.acquire(blocking=False))
        except Timeout:
            return False
        except OSError:  # Without a state folder, callers still agree on the check that is stored first.
            pass
        return True

    def release(self) -> None:
        if self._is_held:
            self._is_held = False
            self._lock.release()

    def is_taken(self) -> bool:
        """Whether another caller has the lock."""
        try:
            return not self.acquire()
        finally:
            self.release()
