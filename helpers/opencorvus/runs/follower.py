"""Sends one prompt, and follows it to its end through lost connections. It never sends a prompt again."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ..errors import APIStatusError, ConflictError, NetworkError, OpenCorvusError, TurnFailedError
from .dialects.base import route
from .history import messages_back_to
from .hub import Hub, Inbox, is_passing
from .queues import busy
from .requests import Json

if TYPE_CHECKING:
    from ..transport.concurrency import Job
    from ..transport.core import Core
    from .dialects import Dialect
    from .intake import Intake
    from .turn import Turn

log = logging.getLogger("opencorvus")

# All in seconds.
PATIENCE = 30.0  # with a server that gives no sign of life
_UNREADABLE = 120.0  # with one whose events come, but whose state cannot be read
_POLL = 0.5  # between looks at the server, when something is amiss
_QUIET_POLL = 15.0  # between looks when nothing is
_LATE_EVENTS = 1.0  # by which events and the prompt's reply may trail each other
_BACKLOG = 10.0  # the same for a whole answer, whose events are sure to come, if late on a busy server
_DROPPED = 5.0  # for which a thread is at rest before an unfinished turn counts as dropped
_NEVER_STARTED = 120.0  # the same, while the server has yet to answer the prompt's request


class Follower:
    """Keeps a `Turn` in step with the server: from events while they come, and from what is stored when not."""

    def __init__(self, core: Core, dialect: Dialect, turn: Turn, inbox: Inbox, intake: Intake) -> None:
        self._core = core
        self._dialect = dialect
        self._turn = turn
        self._inbox = inbox
        self._intake = intake
        self._hub = Hub.of(core)
        self._heard_at = time.monotonic()
        self._stale = False
        self._behind = False
        self._contended = False
        self._waited = False
        self._sent: str | None = None
        self._request: Job | None = None
        self._reply: tuple[float, Json | Exception] | None = None
        self._at_rest_since: float | None = None
        self._aborted_at_step: int | None = None

    @cached_property
    def _probe(self) -> Core:
        """For requests that this class repeats itself, so that the client's options cannot stretch its patience."""
        return self._core.with_options(timeout=PATIENCE, max_retries=0)

    def listen(self) -> None:
        """Start to take the thread's events. The server's silence counts from here."""
        self._heard_at = time.monotonic()
        self._hub.watch(self._turn.session_id, self._inbox)

    def leave(self) -> None:
        self._hub.leave(self._inbox)

    def is_connected(self) -> bool:
        """Whether events are coming. Raises once there is no hope of that."""
        if not self._hub.connected:
            error = self._hub.error
            if error and not is_passing(error):
                raise error
            self._check_alive(error or NetworkError("its event stream sends nothing"))
        return self._hub.connected

    async def is_busy(self) -> bool:
        """Whether the thread has a running turn, before this run has one."""
        while self._inbox.events:  # what was missed so far is not about this run
            self._behind = False
            self._drain()
        self._stale = self._behind = self._contended = False
        try:
            return self._dialect.is_busy(await self._status(self._core))
        except OpenCorvusError as error:
            if not (is_passing(error) and self._waited):
                raise
            self._check_alive(error)
            return True
        finally:
            self._waited = True

    def send(self, body: Json) -> None:
        """Send the prompt, in the background."""

        async def request() -> None:
            reply: Json | Exception
            try:
                path = route("session", self._turn.session_id, "message")
                reply = await self._core.request("POST", path, json=body, blocking=True)
            except Exception as error:
                reply = error
            if self._sent == body["messageID"]:
                self._reply = time.monotonic(), reply
                self._inbox.wake.set()

        self._turn.expect(body["messageID"])
        self._sent, self._reply, self._at_rest_since = body["messageID"], None, None
        self._request = self._core.io.spawn(request(), "opencorvus-prompt")

    def adopt(self, prompt_id: str) -> None:
        """Take up a prompt that somebody else sent."""
        self._turn.expect(prompt_id)
        self._reply = 0.0, NetworkError("another process has the prompt's reply")
        self._stale = self._behind = True

    async def follow(self, must_stop: Callable[[], bool], deadline: float | None) -> None:
        """Return when the turn has ended on the server. Once `must_stop()`, abort it until it has."""
        turn, wake = self._turn, self._inbox.wake
        looked_at, idle_at, self._aborted_at_step = time.monotonic(), None, None
        failing_since: float | None = None
        try:
            while True:
                wake.clear()
                self._drain()
                stopping, now = must_stop(), time.monotonic()
                if self._answered():
                    return
                idle_at = (idle_at or now) if turn.idle else None
                due = self._next_look(looked_at, idle_at, stopping=stopping)
                try:
                    # Again if the turn shows life afterwards, since an abort that overtakes the prompt stops nothing.
                    if stopping and self._aborted_at_step != len(turn.steps) and self._may_abort():
                        await self._abort()
                        self._aborted_at_step = len(turn.steps)
                        continue
                    if now >= due or (self._stale and self._hub.connected):
                        looked_at = now
                        if await self._look():
                            return
                        failing_since = None
                        continue
                except OpenCorvusError as error:
                    if not is_passing(error):
                        raise
                    self._check_alive(error)
                    if now - (failing_since := failing_since or now) > _UNREADABLE:
                        raise TurnFailedError(f"the turn could not be read for {_UNREADABLE:g} s: {error}") from error
                    await self._core.io.sleep(_POLL)
                    continue
                await wake.wait(min(due, deadline if deadline and not stopping else due) - now)
        finally:
            if self._request:
                self._request.cancel()

    async def abandon(self) -> None:
        """Try once to stop a turn that can be followed no further."""
        if self._may_abort() and time.monotonic() - max(self._heard_at, self._hub.heard_at) < PATIENCE:
            with suppress(OpenCorvusError):
                await self._abort()
                await self._intake.refuse_open()

    async def _abort(self) -> None:
        try:
            await self._probe.request("POST", route("session", self._turn.session_id, "abort"))
        except ConflictError:  # the turn is slow to stop
            self._heard_at = time.monotonic()

    def _may_abort(self) -> bool:
        """An abort hits whichever turn runs, so there is none once ours is over or was refused."""
        turn, reply = self._turn, self._reply and self._reply[1]
        if isinstance(reply, dict) or (turn.overtaken and turn.last and turn.last.completed):
            return False
        if self._aborted_at_step is not None and reply is not None and not is_passing(reply):
            return False
        return turn.prompts[-1] in turn.stored or (reply is None and not self._contended)

    def _drain(self) -> None:
        """Take the events that have come. Those after a gap wait until it is filled, to keep the turn in order."""
        turn, events = self._turn, self._inbox.events
        while events and not self._behind:
            event = events.popleft()
            if event is None:
                turn.note_gap()
                self._stale = self._behind = True
                break
            known = len(turn.stored)
            try:
                turn.apply(event)
                self._intake.note(event)
            except (LookupError, TypeError, AttributeError):  # as good as lost: what is stored will tell
                log.debug("a malformed %s event was passed over", event.get("type"), exc_info=True)
                events.appendleft(None)
            self._contended |= len(turn.stored) > known and turn.stored.isdisjoint(turn.prompts[-1:])
        self._stale |= self._watch_sub_agents()
        self._intake.dispatch()

    def _watch_sub_agents(self) -> bool:
        new = self._turn.sessions.keys() - self._inbox.sessions
        for session_id in new:
            self._hub.watch(session_id, self._inbox)
        return bool(new)

    def _answered(self) -> bool:
        """Whether the prompt has its reply, and the events have told all that led to it."""
        reply = self._reply and self._reply[1]
        if not isinstance(reply, dict) or self._stale:
            return False
        step = self._turn.steps.get(reply["info"]["id"])
        if step is None or not step.ended:
            return False
        self._turn.restore([reply])
        return True

    def _next_look(self, looked_at: float, idle_at: float | None, *, stopping: bool) -> float:
        turn = self._turn
        if self._reply and not is_passing(error := self._reply[1] if isinstance(self._reply[1], Exception) else None):
            caught_up = turn.idle and turn.last and turn.last.completed
            refused = isinstance(error, APIStatusError) and error.status_code < 500
            whole = isinstance(self._reply[1], dict) and self._reply[1]["info"].get("finish") == "stop"
            lag = _BACKLOG if whole else _LATE_EVENTS
            due = self._reply[0] + (0 if caught_up or refused or not self._hub.connected else lag)
            return due if looked_at < due else looked_at + _POLL
        if stopping or self._intake.unsettled or not self._hub.connected or self._at_rest_since:
            return looked_at + _POLL
        if idle_at:
            return max(looked_at + _POLL, idle_at + (0 if self._reply else _LATE_EVENTS))
        return looked_at + (_POLL if self._reply and not turn.last else _QUIET_POLL)

    async def _look(self) -> bool:
        """Read the server's state, and say whether the turn has ended."""
        turn, reply, last = self._turn, self._reply and self._reply[1], self._turn.last
        status = {"type": "idle"} if isinstance(reply, dict) else await self._status(self._probe)
        if running := self._dialect.is_busy(status):
            self._aborted_at_step = None
        self._drain()
        # Otherwise the events have told all there is, or will, and reading it too would only slow a busy server.
        if self._stale or reply or self._intake.unsettled or not self._hub.connected:
            await self._restore()
            turn.note_status(turn.session_id, status, status)
        if isinstance(reply, dict):
            return True

        now = time.monotonic()
        self._at_rest_since = None if running else self._at_rest_since or now
        at_rest_for = now - (self._at_rest_since or now)
        refusal = reply if reply is not None and not is_passing(reply) else None
        if turn.prompts[-1] not in turn.stored:
            if isinstance(refusal, APIStatusError) and refusal.status_code == 500 and (running or self._contended):
                raise busy(turn.session_id) from refusal
            if refusal:
                raise TurnFailedError(turn.cause) if turn.cause else refusal
            if reply and self._reply and now - self._reply[0] > _DROPPED:
                raise TurnFailedError(f"the prompt did not reach the server, and was not sent again: {reply}")
        elif refusal and not running:
            turn.cause = turn.cause or str(refusal)
            return True
        elif turn.last and turn.last.completed:
            # The status was read first, so it says nothing about a step that has appeared since.
            final = not turn.last.goes_on or (reply and turn.last is last)
            if turn.overtaken or (final and not running):
                return True
        return at_rest_for > (_DROPPED if reply else _NEVER_STARTED)

    async def _status(self, core: Core) -> Json:
        status = await self._hub.status(core, self._turn.session_id)
        self._heard_at = time.monotonic()
        return status

    async def _restore(self) -> None:
        turn, core, after_gap = self._turn, self._probe, self._stale or not self._hub.connected
        self._stale = True  # stays so if a request fails

        def reaches_prompt(messages: list[Json]) -> bool:
            return any(message["info"]["id"] == turn.prompts[0] for message in messages)

        read: set[str] = set()
        while unread := [session for session in turn.sessions if session not in read]:
            session = unread[0]
            read.add(session)
            if session == turn.session_id:
                turn.restore(await messages_back_to(core, session, reaches_prompt, len(turn.steps) + 4))
            else:
                turn.restore(await core.request("GET", route("session", session, "message")))
            if any(call.name == self._dialect.delegate_tool for call in turn.calls.values()):
                for child in await core.request("GET", route("session", session, "children")):
                    turn.adopt(child)
            self._watch_sub_agents()
        await self._intake.restore(core, after_gap=after_gap)
        self._stale = self._behind = False
        self._heard_at = time.monotonic()

    def _check_alive(self, error: Exception) -> None:
        if getattr(self._core.process, "returncode", None) is not None:
            raise TurnFailedError(f"the server's process has ended: {error}") from error
        if time.monotonic() - max(self._heard_at, self._hub.heard_at) > PATIENCE:
            raise TurnFailedError(f"the server has given no sign of life for {PATIENCE:g} s: {error}") from error
