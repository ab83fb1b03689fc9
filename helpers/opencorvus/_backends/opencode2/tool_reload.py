"""Waits until a change to the MCP entries has reached the list of tools that the model gets.

Defect: the server reads the entries' tools only after 100 ms without a change, and no event or route says that it has.
A prompt that comes earlier gets the old list, and a steady stream of changes would put the reading off for ever.
"""

from __future__ import annotations

import threading
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from . import routes

if TYPE_CHECKING:
    from ..._core.io import IO
    from ..._runtime import Runtime

_QUIET_SECONDS = 0.13
_BATCH_SECONDS = 0.3
_POLL_SECONDS = 0.01


class _Batch:
    """Changes that follow each other so closely that the server reads them together."""

    def __init__(self) -> None:
        self.began = self.changed = time.monotonic()
        self.under_way = 0
        self.sessions: set[str] = set()

    @property
    def is_over(self) -> bool:
        return not self.under_way and time.monotonic() > self.changed + _QUIET_SECONDS


class ToolReloads:
    """Groups one client's changes in one project into batches, with a pause after each.

    The client's copies share it, so it keeps no runtime: each copy makes its requests with its own headers.
    """

    def __init__(self, io: IO) -> None:
        self._io = io
        self._batch = _Batch()
        self._lock = threading.Lock()

    @asynccontextmanager
    async def change(self, session_id: str) -> AsyncIterator[None]:
        """Change a session's tools inside this block."""
        while not (batch := self._join(session_id)):
            await self._io.sleep(_POLL_SECONDS)
        try:
            yield
        finally:
            with self._lock:
                batch.changed = time.monotonic()
                batch.under_way -= 1

    async def wait(self, runtime: Runtime, session_id: str) -> None:
        """Wait until the server has had the time to read this client's last change to a session's tools."""
        batch = self._batch
        if session_id in batch.sessions and not batch.is_over:
            while not batch.is_over:
                await self._io.sleep(_POLL_SECONDS)
            await routes.info(runtime)  # A busy server runs its overdue timers before it answers a second time.

    def _join(self, session_id: str) -> _Batch | None:
        with self._lock:
            if self._batch.is_over or not self._batch.sessions:
                self._batch = _Batch()
            elif time.monotonic() > self._batch.began + _BATCH_SECONDS:
                return None
            self._batch.under_way += 1
            self._batch.sessions.add(session_id)
            return self._batch
