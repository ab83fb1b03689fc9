"""One event connection for all the runs in a project. Its reader only sorts events into their runs' inboxes."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._backends.values import ThreadStatus
from .._core import retry
from .._core.retry import is_transient
from .._core.sources import Timing
from .._core.waiting import LONGEST_WAIT, SharedRequest
from .._values.wire import Json
from ..errors import OpenCorvusError, RequestTimeoutError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._core.io import Signal

Statuses = Mapping[str, ThreadStatus]

_FIRST_RETRY_DELAY, _LONGEST_RETRY_DELAY = 0.05, 1.0


class Inbox:
    """A run's events, in order. None stands where events may have been lost."""

    def __init__(self, wake: Signal) -> None:
        self.events: deque[Json | None] = deque()
        self.sessions: set[str] = set()
        self.wake = wake


class EventRouter:
    """Connects when the first run comes, reconnects while there are runs, and disconnects soon after the last.

    Attributes:
        heard_at: When the last event came, by `time.monotonic()`.
        error: Why it is not connected.
    """

    def __init__(self, backend: Backend) -> None:
        self.connected = False
        self.heard_at = 0.0
        self.error: Exception | None = None
        self._backend = backend
        self._runtime = runtime = backend.runtime
        self._inboxes: dict[str, tuple[Inbox, ...]] = {}
        self._lock = threading.Lock()
        self._reading = False
        self._statuses = SharedRequest[Statuses | OpenCorvusError](runtime.io)

    @staticmethod
    def of(backend: Backend) -> EventRouter:
        runtime = backend.runtime
        return runtime.per_identity("event router", lambda: EventRouter(backend), scope=runtime.io.loop())

    @property
    def load(self) -> int:
        """How many other sessions this client follows beside any one of them."""
        return max(len(self._inboxes) - 1, 0)

    def watch(self, session_id: str, inbox: Inbox) -> None:
        with self._lock:
            inbox.sessions.add(session_id)
            self._inboxes[session_id] = (*self._inboxes.get(session_id, ()), inbox)
            if not self._reading:
                self._reading, self.error = True, None
                self._runtime.io.spawn(self._read(), "opencorvus-events")

    def leave(self, inbox: Inbox) -> None:
        with self._lock:
            for session_id in inbox.sessions:
                if others := tuple(other for other in self._inboxes.pop(session_id, ()) if other is not inbox):
                    self._inboxes[session_id] = others
            inbox.sessions.clear()

    async def status(self, backend: Backend, session_id: str) -> ThreadStatus:
        """A session's status, from a request that began after this call. Runs that ask together share one."""

        async def request() -> Statuses | OpenCorvusError:
            try:
                return await backend.statuses()
            except OpenCorvusError as error:
                if not is_transient(error):
                    raise
                return error  # The error is shared too, or each run in turn would wait out a timeout of its own.

        statuses = await self._statuses.get(request)
        if isinstance(statuses, OpenCorvusError):
            raise statuses
        return statuses.get(session_id, ThreadStatus())

    def _needed(self) -> bool:
        """Whether any run wants events. After a False the reader must end, because `watch` will start a new one."""
        with self._lock:
            if not self._inboxes or self._runtime.connection.closed:
                self._reading = self.connected = False
            return self._reading

    async def _read(self) -> None:
        failures, backend, wait = 0, self._backend, Timing().reconnect
        try:
            while self._needed():
                subscription = backend.subscribe()
                try:
                    while await subscription.fill():
                        events = [event for event in subscription.batch if isinstance(event, dict)]
                        if self.connected and not events and backend.features.heartbeat_is_comment:
                            failures, self.heard_at = 0, time.monotonic()
                            if not self._needed():
                                return
                        for event in events:
                            if backend.is_heartbeat(event):
                                failures = 0
                                if not self._needed():
                                    return
                            self._deliver(event)
                except Exception as error:
                    self.error = error
                finally:
                    await subscription.close()
                if self.connected:
                    wait = Timing().reconnect
                elif isinstance(self.error, RequestTimeoutError):
                    wait *= 2
                usual = self._runtime.settings.timeout["read"] or LONGEST_WAIT
                backend = backend.on(self._runtime.with_options(timeout=min(wait, usual)))
                self.connected = False
                for inbox in self._all():
                    inbox.wake.set()
                failures += 1
                await self._runtime.connection.sender.closed.wait(
                    retry.delay(failures, None, _FIRST_RETRY_DELAY, _LONGEST_RETRY_DELAY)
                )
        except BaseException:  # The event loop is closing, and the client may yet be used on another.
            self._reading = self.connected = False
            raise

    def _deliver(self, event: Json) -> None:
        self.heard_at = time.monotonic()
        if not self.connected:
            for inbox in self._all():
                inbox.events.append(None)
            self.connected, self.error = True, None
            for inbox in self._all():
                inbox.wake.set()
        for inbox in self._inboxes.get(self._backend.session_of(event) or "", ()):
            inbox.events.append(event)
            inbox.wake.set()

    def _all(self) -> set[Inbox]:
        with self._lock:
            return {inbox for watching in self._inboxes.values() for inbox in watching}
