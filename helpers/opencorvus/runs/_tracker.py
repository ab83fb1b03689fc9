"""Sends one prompt, and follows it to its end through lost connections. It never sends a prompt again."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

import httpx

from .._backends.message_api import routes
from .._core.logs import log
from .._core.retry import is_transient, repeat
from .._values.wire import Json, session_of
from ..errors import ConflictError, NetworkError, OpenCorvusError, RequestTimeoutError, TurnFailedError
from ._event_router import EventRouter, Inbox
from ._history import read_turn
from ._queue import busy
from ._recovery_rules import Action, Ending, Facts, LastStep, Prompt, ending, may_abort, next_action
from ._timing import Timing

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._core.io import Job
    from .._runtime import Runtime
    from ._approvals import TurnApprovals
    from ._turn import Turn


class TurnTracker:
    """Keeps a `Turn` in step with the server: from events while they come, and from what is stored when not.

    Attributes:
        may_be_restarted: Whether a request was open while the server was out of reach, or had no turn for it.
    """

    def __init__(
        self, runtime: Runtime, dialect: Dialect, turn: Turn, inbox: Inbox, approvals: TurnApprovals, timing: Timing
    ) -> None:
        self.may_be_restarted = False
        self._runtime = runtime
        self._dialect = dialect
        self._turn = turn
        self._inbox = inbox
        self._approvals = approvals
        self._timing = timing
        self._router = EventRouter.of(runtime)
        self._heard_at = time.monotonic()
        self._stale = False  # events were missed, so the stored messages must be read
        self._behind = False  # and until they are, newer events wait
        self._contended = False
        self._waited = False
        self._rested = False  # the newest status event says that the thread is at rest
        self._timeouts = 0
        self._sent: Json | None = None
        self._request: Job | None = None
        self._reply: tuple[Prompt, float, Json | Exception | None] = Prompt.WAITING, 0.0, None
        self._looked_at = 0.0
        self._idle_since: float | None = None
        self._at_rest_since: float | None = None
        self._aborted_at_step: int | None = None

    @cached_property
    def _usual_probe(self) -> Runtime:
        """For requests that this class retries itself, so that the client's options cannot delay finding a fault."""
        return self._runtime.with_options(timeout=self._timing.patience, max_retries=0)

    @property
    def _probe(self) -> Runtime:
        if self._router.connected:
            return self._usual_probe
        wait = min(self._timing.reconnect * 2**self._timeouts, self._timing.patience)
        return self._usual_probe.with_options(timeout=wait)

    def listen(self) -> None:
        """Start to take the thread's events. The server's silence counts from here."""
        self._heard_at = time.monotonic()
        self._router.watch(self._turn.session_id, self._inbox)

    def leave(self) -> None:
        self._router.leave(self._inbox)

    def is_connected(self) -> bool:
        """Whether the event stream is connected. Raises once the server counts as lost."""
        if not self._router.connected:
            error = self._router.error
            if error and not is_transient(error):
                raise error
            self._check_alive(error or NetworkError("its event stream sends nothing"))
        return self._router.connected

    def catch_up(self) -> None:
        """Take the events from before this run has a turn. What was missed so far is not about it."""
        while self._inbox.events:
            self._behind = False
            self._drain()
        self._stale = self._behind = self._contended = False

    async def is_busy(self) -> bool:
        """Whether the thread has a running turn, before this run has one."""
        self.catch_up()
        try:
            # The request may be shared with a run that makes only one attempt, so it is repeated here.
            ask, retries = partial(self._status, self._runtime), self._runtime.settings.max_retries
            return self._dialect.is_busy(await repeat("status", ask, retries=retries, sleep=self._runtime.io.sleep))
        except OpenCorvusError as error:
            if not (is_transient(error) and self._waited):
                raise
            self._check_alive(error)
            return True
        finally:
            self._waited = True

    def send(self, body: Json) -> None:
        """Send the prompt, in the background."""

        async def request() -> None:
            reply: Json | Exception | None
            try:
                reply = await self._dialect.send_prompt(self._runtime, self._turn.session_id, body)
                state = Prompt.after(reply)
            except Exception as error:
                reply, state = error, Prompt.after(error)
            if self._sent is body and self._reply[0] is Prompt.WAITING:
                self._reply = state, time.monotonic(), reply
                self._inbox.wake.set()

        self._turn.expect(body["messageID"])
        self._sent, self._reply, self._at_rest_since = body, (Prompt.WAITING, 0.0, None), None
        self._rested = False
        self._request = self._runtime.io.spawn(request(), "opencorvus-prompt")

    def adopt(self, prompt_id: str) -> None:
        """Take up a prompt that somebody else sent."""
        self._turn.expect(prompt_id)
        self._reply = Prompt.LOST, 0.0, NetworkError("another process has the prompt's reply")
        self._stale = self._behind = True

    async def follow(self, must_stop: Callable[[], bool], deadline: float | None) -> None:
        """Return when the turn has ended on the server. Once `must_stop()`, abort it until it has."""
        turn, wake, timing = self._turn, self._inbox.wake, self._timing
        self._looked_at, self._idle_since, self._aborted_at_step = time.monotonic(), None, None
        failing_since: float | None = None
        try:
            while True:
                wake.clear()
                self._drain()
                stopping, now = must_stop(), time.monotonic()
                if self._answered():
                    return
                self._idle_since = (self._idle_since or now) if self._seems_idle() else None
                self.may_be_restarted |= not self._router.connected and self._approvals.is_waiting
                action, due = next_action(self._facts(stopping=stopping), now, timing)
                try:
                    if action is Action.WAIT:
                        await wake.wait(min(due, deadline if deadline and not stopping else due) - now)
                    elif action is Action.ABORT:
                        await self._abort()
                        self._aborted_at_step = len(turn.steps)
                    elif await self._look():
                        return
                    else:
                        failing_since = None
                except OpenCorvusError as error:
                    if not is_transient(error):
                        raise
                    self._check_alive(error)
                    self._timeouts += isinstance(error, RequestTimeoutError)
                    if now - (failing_since := failing_since or now) > timing.among(self._router.load).unreadable:
                        text = f"the turn could not be read for {timing.unreadable:g} s: {error}"
                        raise TurnFailedError(text) from error
                    await self._runtime.io.sleep(timing.poll)
        finally:
            if self._request:
                self._request.cancel()

    @property
    def is_under_way(self) -> bool:
        """Whether the server will go on with the turn if this client leaves."""
        turn = self._turn
        return turn.last is not None or (turn.prompts[-1] in turn.stored and self._reply[0] is not Prompt.WAITING)

    async def abandon(self) -> None:
        """Try once to stop a turn that can be followed no further."""
        if may_abort(self._facts()) and self._silence() < self._timing.patience:
            with suppress(OpenCorvusError):
                await self._abort()
                await self._approvals.refuse_open()

    async def _abort(self) -> None:
        try:
            await routes.abort(self._probe, self._turn.session_id)
        except ConflictError:  # the turn is slow to stop
            self._heard_at = time.monotonic()

    def _facts(self, *, stopping: bool = False) -> Facts:
        turn, step, (prompt, replied_at, _) = self._turn, self._turn.last, self._reply
        if step is None or not step.completed:
            last = LastStep.RUNNING if step else LastStep.NONE
        else:
            last = LastStep.CONTINUES if step.goes_on else LastStep.FINAL
        return Facts(
            prompt=prompt,
            replied_at=replied_at,
            last=last,
            stored=turn.prompts[-1] in turn.stored,
            overtaken=turn.overtaken,
            contended=self._contended,
            connected=self._router.connected,
            stale=self._stale,
            unsettled=self._approvals.unsettled,
            looked_at=self._looked_at,
            idle_since=self._idle_since,
            at_rest_since=self._at_rest_since,
            stopping=stopping,
            aborted=self._aborted_at_step is not None,
            stepped_since_abort=self._aborted_at_step != len(turn.steps),
        )

    def _seems_idle(self) -> bool:
        if self._reply[0] is not Prompt.ACCEPTED:
            return self._turn.idle
        step = self._turn.last  # a failed step is completed only after the first such event
        return self._rested and (step is None or step.completed)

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
                self._approvals.note(event)
                self._note_outcome(event)
            except (LookupError, TypeError, AttributeError):  # as good as lost: what is stored will tell
                log.debug("a malformed %s event was passed over", event.get("type"), exc_info=True)
                events.appendleft(None)
            self._contended |= len(turn.stored) > known and turn.stored.keys().isdisjoint(turn.prompts[-1:])
        self._stale |= self._watch_sub_agents()
        self._approvals.dispatch()

    def _note_outcome(self, event: Json) -> None:
        """Take from events what a prompt that does not block has no reply for."""
        turn, (prompt, _, reply) = self._turn, self._reply
        if self._dialect.prompt_blocks or session_of(event) != turn.session_id:
            return
        if self._dialect.status_in(event):
            self._rested = turn.idle
        elif self._dialect.says_prompt_failed(event) and turn.prompts and turn.last is None:
            if prompt in (Prompt.WAITING, Prompt.ACCEPTED):
                self._reply = Prompt.FAILED, time.monotonic(), TurnFailedError(str(turn.cause))
            elif isinstance(reply, TurnFailedError):  # the first event has the reason, and the second its stack
                turn.cause = str(reply)

    def _watch_sub_agents(self) -> bool:
        new = self._turn.sessions.keys() - self._inbox.sessions
        for session_id in new:
            self._router.watch(session_id, self._inbox)
        return bool(new)

    def _answered(self) -> bool:
        """Whether all of the turn's events have come: up to the prompt's reply, or with none until the thread rests."""
        reply, last = self._reply[2], self._turn.last
        if self._rested and not self._stale and last and last.ended and last.completed:
            return not (last.error or last.goes_on)
        if not isinstance(reply, dict) or self._stale:
            return False
        step = self._turn.steps.get(reply["info"]["id"])
        if step is None or not step.ended:
            return False
        self._turn.restore([reply])
        return True

    async def _look(self) -> bool:
        """Read the server's state, and say whether the turn has ended."""
        # A reply to the prompt that arrives during this check waits for the next: the status may be older than it.
        turn, (prompt, replied_at, reply), last = self._turn, self._reply, self._turn.last
        self._looked_at = time.monotonic()
        status = {"type": "idle"} if prompt.has_step else await self._status(self._probe)
        if running := self._dialect.is_busy(status):
            self._aborted_at_step, self._rested = None, False
        self._drain()
        # Read the stored state only if events may have been missed, since the extra requests slow a busy server.
        ended = reply or (prompt is Prompt.ACCEPTED and not running)
        if self._stale or ended or self._approvals.unsettled or not self._router.connected:
            await self._restore()
            turn.note_status(turn.session_id, status, status)

        now = time.monotonic()
        self._at_rest_since = None if running else self._at_rest_since or now
        facts = self._facts()._replace(prompt=prompt, replied_at=replied_at)
        self.may_be_restarted |= not running and prompt is Prompt.LOST and self._approvals.is_waiting
        found = ending(facts, now, self._timing.among(self._router.load), new_step=turn.last is not last)
        if found is Ending.NEVER_ARRIVED:
            raise TurnFailedError(
                f"the server shows no sign of the prompt ({reply or 'it was accepted, and no turn began'}). It was not "
                "sent again, and may still arrive and run: only a run with idempotency_key= is safe to retry"
            )
        if isinstance(reply, Exception):
            if found is Ending.BUSY or (found is Ending.REJECTED and self._dialect.says_busy(reply)):
                raise busy(turn.session_id) from reply
            if found is Ending.REJECTED:
                raise TurnFailedError(turn.cause) if turn.cause else reply
            if prompt.is_error and not running:
                turn.cause = turn.cause or str(reply)
        return found is Ending.OVER

    async def _status(self, runtime: Runtime) -> Json:
        status = await self._router.status(runtime, self._turn.session_id)
        self._heard_at = time.monotonic()
        return status

    async def _restore(self) -> None:
        turn, runtime, after_gap = self._turn, self._probe, self._stale or not self._router.connected
        self._stale = True  # stays so if a request fails
        await read_turn(runtime, self._dialect, turn, self._watch_sub_agents)
        await self._approvals.restore(runtime, after_gap=after_gap)
        self._stale = self._behind = False
        self._heard_at = time.monotonic()

    def _silence(self) -> float:
        return time.monotonic() - max(
            self._heard_at, self._router.heard_at, self._runtime.connection.sender.limiter.answered_at
        )

    def _check_alive(self, error: Exception) -> None:
        if self._runtime.process and self._runtime.process.returncode is not None:
            raise TurnFailedError(f"the server's process has ended: {error}") from error
        refuses = isinstance(error.__cause__, httpx.ConnectError)  # which a server that is merely busy does not
        if self._silence() > (patience := self._timing.among(0 if refuses else self._router.load).patience):
            raise TurnFailedError(f"the server has given no sign of life for {patience:.0f} s: {error}") from error
