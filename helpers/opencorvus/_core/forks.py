"""State that a forked child must not share with its parent: connections, threads and locks."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Generic, TypeVar

from ..errors import UnsupportedError

T = TypeVar("T")


class PerProcess(Generic[T]):
    """Holds one value for each process. Calling it returns that value, which `make` builds on first use."""

    def __init__(self, make: Callable[[], T]) -> None:
        self._make = make
        # A child keeps its parent's value too. Freeing it would run finalizers on sockets that the parent still uses.
        self._values: dict[int, T] = {}

    def __call__(self) -> T:
        pid = os.getpid()
        try:
            return self._values[pid]
        except KeyError:
            return self._values.setdefault(pid, self._make())


def refuse_inherited(owner: int, what: str, remedy: str) -> None:
    """Raise in a child of the process `owner`, where the thread or the connection behind `what` does not exist."""
    if os.getpid() != owner:
        raise UnsupportedError(f"{what} belongs to the process from which this one was forked: {remedy}")
