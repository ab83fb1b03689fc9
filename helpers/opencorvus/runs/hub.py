"""One event connection for all the runs in a project. Its reader only sorts events into their runs' inboxes."""

from __future__ import annotations

import itertools
import threading
import time
from collections import deque
from typing import TYPE_CHECKING

from opencorvus_api.runtime import Call, Operation

from ..errors import APIStatusError, NetworkError, OpenCorvusError
from .requests import Json
from .turn import session_of

if TYPE_CHECKING:
    from ..transport.concurrency import Signal
    from ..transport.core import Core

# As `event.subscribe`, but undecoded: most events belong to no run, and those that do are in either dialect.
_EVENTS: Operation[object] = Operation(
    "event.subscribe", "GET", "/event", reply="stream", decode=lambda raw: raw, default_directory=True, heartbeat=10
)
_FIRST_RETRY_DELAY, _LONGEST_RETRY_DELAY = 0.05, 1.0


def is_passing(error: BaseException | None) -> bool:
    """Whether an error is about the way to the server, and so says nothing of what the server did."""
    return isinstance(error, NetworkError) or (
        isinstance(error, APIStatusError) and (error.status_code in (408, 429) or error.status_code > 501)
    )


class Inbox:
    """A run's events, in order. None stands where events may have been lost."""

    def __init__(self, wake: Signal) -> None:
        self.events: deque[Json | None] = deque()
        self.sessions: set[str] = set()
        self.wake = wake


class Hub:
    """Connects when the first run comes, reconnects while there are runs, and hangs up soon after the last.

    Attributes:
        heard_at: When the last event came, by `time.monotonic()`.
        error: Why it is not connected.
    """

    def __init__(self, core: Core) -> None:
        self.connected = False
        self.heard_at = 0.0
        self.error: Exception | None = None
        self._core = core
        self._inboxes: dict[str, tuple[Inbox, ...]] = {}
        self._lock = threading.Lock()
        self._reading = False
        self._status_lock = core.io.lock()
        self._tickets = itertools.count()
        self._statuses: tuple[int, dict[str, Json] | OpenCorvusError] = (-1, {})

    @staticmethod
    def of(core: Core) -> Hub:
        return core.shared(("event hub", core.directory), lambda: Hub(core))

    def watch(self, session_id: str, inbox: Inbox) -> None:
        with self._lock:
            inbox.sessions.add(session_id)
            self._inboxes[session_id] = (*self._inboxes.get(session_id, ()), inbox)
            if not self._reading:
                self._reading, self.error = True, None
                self._core.io.spawn(self._read(), "opencorvus-events")

    def leave(self, inbox: Inbox) -> None:
        with self._lock:
            for session_id in inbox.sessions:
                if others := tuple(other for other in self._inboxes.pop(session_id, ()) if other is not inbox):
                    self._inboxes[session_id] = others
            inbox.sessions.clear()

    async def status(self, core: Core, session_id: str) -> Json:
        """A session's status, from a request that began after this call. Runs that ask together share one."""
        ticket = next(self._tickets)
        async with self._status_lock:
            if self._statuses[0] < ticket:
                began = next(self._tickets)
                try:
                    self._statuses = began, await core.request("GET", "/session/status")
                except OpenCorvusError as error:
                    if not is_passing(error):
                        raise
                    self._statuses = began, error  # or each run would wait out a timeout of its own, in turn
            statuses = self._statuses[1]
        if isinstance(statuses, OpenCorvusError):
            raise statuses
        return statuses.get(session_id, {"type": "idle"})

    def _needed(self) -> bool:
        """A reader that is told no must end, since the next run starts another."""
        with self._lock:
            if not self._inboxes or self._core.closed:
                self._reading = self.connected = False
            return self._reading

    async def _read(self) -> None:
        delay = _FIRST_RETRY_DELAY
        try:
            while self._needed():
                subscription = self._core.subscribe(Call(_EVENTS), {"max_retries": 0})
                try:
                    while await subscription.fill():
                        for event in subscription.batch:
                            if not isinstance(event, dict):
                                continue
                            if event.get("type") == "server.heartbeat":
                                delay = _FIRST_RETRY_DELAY
                                if not self._needed():
                                    return
                            self._deliver(event)
                except Exception as error:
                    self.error = error
                finally:
                    await subscription.close()
                self.connected = False
                for inbox in self._all():
                    inbox.wake.set()
                await self._core.io.sleep(delay)
                delay = min(delay * 2, _LONGEST_RETRY_DELAY)
        except BaseException:  # the event loop is closing, and the client may yet be used on another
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
        for inbox in self._inboxes.get(session_of(event) or "", ()):
            inbox.events.append(event)
            inbox.wake.set()

    def _all(self) -> set[Inbox]:
        with self._lock:
            return {inbox for watching in self._inboxes.values() for inbox in watching}
