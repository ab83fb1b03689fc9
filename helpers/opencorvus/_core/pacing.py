"""A limit on the short requests that helpers have open at once, so that any number of runs need few sockets."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx

from .io import IO
from .slots import Slots

MOST_REQUESTS = 32


class Pace:
    """Lets requests go in their order.

    Attributes:
        answered_at: When the server itself last answered one, by `time.monotonic()`.
    """

    def __init__(self, io: IO) -> None:
        self.answered_at = 0.0
        self._io = io
        self._slots = Slots(MOST_REQUESTS)

    @asynccontextmanager
    async def turn(self, timeout: float | None) -> AsyncIterator[None]:
        """Wait for as long as the requests ahead are being answered, and `timeout` seconds more."""
        signal = self._io.signal()
        try:
            while not self._slots.ask(signal):
                since = time.monotonic()
                if not await signal.wait(timeout) and self.answered_at < since:
                    raise httpx.ConnectTimeout("the requests ahead of this one got no answer")
            yield
        finally:
            self._slots.release(signal)
