"""How many of a client's runs work at once, and how many of them may be starting."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from .._core.slots import Slots

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._core.io import Signal
    from .._runtime import Runtime

MOST_RUNS = 1000
# A server works on one thread. Hundreds of prompts at once would keep it from answering anything for minutes.
MOST_STARTS = 32
_SPARE_DESCRIPTORS = 64


def _default_limit(dialect: Dialect) -> int:
    if not dialect.prompt_blocks or sys.platform == "win32":
        return MOST_RUNS
    import resource

    descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)[0]  # each run holds a socket
    return MOST_RUNS if descriptors < 0 else max(1, min(MOST_RUNS, descriptors - _SPARE_DESCRIPTORS))


class Admission:
    """One run's share. `wake` is set when its wait may be over."""

    def __init__(self, runtime: Runtime, dialect: Dialect, wake: Signal) -> None:
        limit = runtime.options.max_concurrent_runs
        self._working = runtime.per_client("working runs", lambda: Slots(limit or _default_limit(dialect)))
        self._starting = runtime.per_client("starting runs", lambda: Slots(MOST_STARTS))
        self._wake = wake
        self._is_in = False

    def ask(self) -> bool:
        """Whether the run may start. If not, it is in line."""
        self._is_in = self._working.ask(self._wake) and self._starting.ask(self._wake)
        return self._is_in

    def note_turn(self, *, waits: bool) -> None:
        """The turn is under way. It holds no slot while it waits for the user's code, which may need one itself."""
        if self._is_in:
            self._starting.release(self._wake)
            (self._working.release if waits else self._working.seize)(self._wake)

    def leave(self) -> None:
        self._is_in = False
        self._starting.release(self._wake)
        self._working.release(self._wake)
