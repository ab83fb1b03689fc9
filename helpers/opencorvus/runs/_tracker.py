"""Sends one prompt, and follows it to its end through lost connections.

A prompt is sent again only where the server keeps one message for each id, and has not begun to answer that message.
"""

from __future__ import annotations

import time
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

import httpx

from .._backends.values import Prompt, PromptReply, SentElsewhere, ThreadStatus
from .._core.logs import log
from .._core.retry import is_transient, repeat
from ..errors import ConflictError, NetworkError, OpenCorvusError, RequestTimeoutError, TurnFailedError
from ._event_router import EventRouter, Inbox
from ._queue import busy
from ._recovery_rules import Action, Delivery, Ending, Facts, LastStep, ending, may_abort, next_action

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.turn import Turn
    from .._core.io import Job, Signal
    from .._core.sources import Timing
    from .._permissions.turn_requests import TurnRequests

_MOST_RESENDS = 20
_UNFINISHED = (
    "the turn is unfinished, and has stored nothing new for {seconds:.0f} s. Either the server dropped the turn half "
    "way, as it does when it is restarted, or another server on the same database is still running it. In that case, "
    "the same call gives the answer once the turn has ended"
)


def _progress_of(turn: Turn) -> object:
    """A value that changes whenever more of a turn is stored."""
    steps = [(step.completed, len(step.text())) for step in turn.steps.values()]
    return steps, [call.status for call in turn.calls.values()]


class TurnTracker:
    """Keeps a `Turn` in step with the server: from events while they come, and from what is stored when they do not.

    After `send` or `adopt`, call `read_events` and `advance` in turn until `advance` returns False.
    """

    def __init__(self, backend: Backend, turn: Turn, requests: TurnRequests, wake: Signal, timing: Timing) -> None:
        self._backend = backend
        self._runtime = backend.runtime
        self._turn = turn
        self._inbox = Inbox(wake)
        self._requests = requests
        self._timing = timing
        self._router = EventRouter.of(backend)
        self._heard_at = time.monotonic()
        self._stale = False  # whether events were missed, so that the stored messages must be read
        self._behind = False  # whether newer events must wait until then
        self._contended = False
        self._waited = False
        self._may_have_restarted = False
        self._timeouts = 0
        self._resends = 0
        self._sent: Prompt | None = None
        self._request: Job | None = None
        self._reply: tuple[Delivery, float, PromptReply | Exception | None] = Delivery.WAITING, 0.0, None
        self._begin_following()

    def _begin_following(self) -> None:
        self._looked_at = time.monotonic()
        self._idle_since: float | None = None
        self._at_rest_since: float | None = None
        self._progressed_at: float | None = None
        self._is_foreign = False  # whether another process has started the turn
        self._failing_since: float | None = None
        self._aborted_at_step: int | None = None

    @cached_property
    def _usual_probe(self) -> Backend:
        """For requests that this class retries itself, so that the client's options cannot delay finding a fault."""
        return self._backend.on(self._runtime.with_options(timeout=self._timing.patience, max_retries=0))

    @property
    def _probe(self) -> Backend:
        if self._router.connected:
            return self._usual_probe
        wait = min(self._timing.reconnect * 2**self._timeouts, self._timing.patience)
        return self._backend.on(self._usual_probe.runtime.with_options(timeout=wait))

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

    @property
    def receives_events(self) -> bool:
        return self._router.connected

    def catch_up(self) -> None:
        """Take the events from before this run has a turn. What was missed so far is not about it."""
        while self._inbox.events:
            self._behind = False
            self.read_events()
        self._stale = self._behind = self._contended = False

    async def is_busy(self) -> bool:
        """Whether the thread has a running turn, before this run has one."""
        self.catch_up()
        try:
            # The request may be shared with a run that makes only one attempt, so it is repeated here.
            ask, retries = partial(self._status, self._backend), self._runtime.settings.max_retries
            return (await repeat("status", ask, retries=retries, sleep=self._runtime.io.sleep)).is_busy
        except OpenCorvusError as error:
            if not (is_transient(error) and self._waited):
                raise
            self._check_alive(error)
            return True
        finally:
            self._waited = True

    def send(self, prompt: Prompt) -> None:
        """Send a prompt, in the background."""
        self._turn.expect(prompt.id)
        self._resends = 0
        self._post(prompt)

    def _post(self, prompt: Prompt) -> None:
        async def request() -> None:
            reply: PromptReply | Exception | None
            try:
                reply = await self._backend.send_prompt(self._turn.session_id, prompt)
            except Exception as error:
                reply = error
            if self._sent is prompt and self._reply[0] is Delivery.WAITING:
                self._reply = Delivery.after(reply), time.monotonic(), reply
                if isinstance(reply, SentElsewhere):  # Its first events may have come before the turn expected it.
                    self._stale = self._behind = self._is_foreign = True
                self._inbox.wake.set()

        self._begin_following()
        self._sent, self._reply = prompt, (Delivery.WAITING, 0.0, None)
        self._request = self._runtime.io.spawn(request(), "opencorvus-prompt")

    def adopt(self, prompt_id: str | None) -> None:
        """Follow a prompt that somebody else sent. With no id, it is the newest one that the turn has."""
        if prompt_id:
            self._turn.expect(prompt_id)
        self._begin_following()
        self._reply = Delivery.LOST, 0.0, NetworkError("another process has the prompt's reply")
        self._stale = self._behind = self._is_foreign = True

    def cancel_request(self) -> None:
        """Stop waiting for the reply to the prompt."""
        if self._request:
            self._request.cancel()

    async def advance(self, *, stopping: bool, deadline: float | None) -> bool:
        """Wait for news, read the server's state, or with `stopping` abort the turn. False means that it has ended."""
        if self._answered():
            return False
        now, timing = time.monotonic(), self._timing
        self._idle_since = (self._idle_since or now) if self._seems_idle() else None
        self._may_have_restarted |= not self._router.connected and self._requests.is_waiting
        action, due = next_action(self._facts(stopping=stopping), now, timing)
        try:
            if action is Action.WAIT:
                await self._inbox.wake.wait(min(due, deadline if deadline and not stopping else due) - now)
            elif action is Action.ABORT:
                await self._abort()
                self._aborted_at_step = len(self._turn.steps)
            elif await self._look(stopping=stopping):
                return False
            else:
                self._failing_since = None
        except OpenCorvusError as error:
            if not is_transient(error):
                raise
            self._check_alive(error)
            self._timeouts += isinstance(error, RequestTimeoutError)
            self._failing_since = self._failing_since or now
            if now - self._failing_since > timing.among(self._router.load).unreadable:
                raise TurnFailedError(f"the turn could not be read for {timing.unreadable:g} s: {error}") from error
            await self._runtime.io.sleep(timing.poll)
        self._inbox.wake.clear()  # The caller looks at everything again before it next waits.
        return True

    def take_possible_restart(self) -> bool:
        """Whether, since the last call, a request was open while the server was out of reach or had no turn for it."""
        found, self._may_have_restarted = self._may_have_restarted, False
        return found

    @property
    def is_under_way(self) -> bool:
        """Whether the server will go on with the turn if this client leaves."""
        turn = self._turn
        return turn.last is not None or (turn.prompts[-1] in turn.stored and self._reply[0] is not Delivery.WAITING)

    async def abandon(self) -> None:
        """Try once to stop a turn that can be followed no further."""
        if may_abort(self._facts()) and self._silence() < self._timing.patience:
            with suppress(OpenCorvusError):
                await self._abort()
                await self._requests.refuse_open()

    async def _abort(self) -> None:
        try:
            await self._probe.interrupt_turn(self._turn)
        except ConflictError:  # The turn is slow to stop.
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
            unsettled=self._requests.unsettled,
            looked_at=self._looked_at,
            idle_since=self._idle_since,
            at_rest_since=self._at_rest_since,
            may_run_elsewhere=self._is_foreign and self._backend.features.shares_database and not stopping,
            progressed_at=self._progressed_at,
            stopping=stopping,
            aborted=self._aborted_at_step is not None,
            stepped_since_abort=self._aborted_at_step != len(turn.steps),
        )

    def _seems_idle(self) -> bool:
        if self._reply[0] is not Delivery.ACCEPTED:
            return self._turn.idle
        step = self._turn.last  # A failed step is completed only after the first such event.
        return self._rested and (step is None or step.completed)

    def read_events(self) -> None:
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
            except (LookupError, TypeError, AttributeError):  # It counts as lost, and what is stored will tell.
                log.debug("a malformed event was passed over", exc_info=True)
                events.appendleft(None)
            self._contended |= len(turn.stored) > known and turn.stored.keys().isdisjoint(turn.prompts[-1:])
        self._stale |= self._watch_sub_agents()
        self._requests.collect()
        if turn.rejection and self._reply[0] in (Delivery.WAITING, Delivery.ACCEPTED):
            self._reply = Delivery.FAILED, time.monotonic(), TurnFailedError(turn.rejection)

    @property
    def _rested(self) -> bool:
        """Whether an event has said that the thread is at rest. Where a prompt blocks, only its reply counts."""
        return self._turn.rested and not self._backend.features.prompt_blocks

    def _watch_sub_agents(self) -> bool:
        new = self._turn.sessions.keys() - self._inbox.sessions
        for session_id in new:
            self._router.watch(session_id, self._inbox)
        return bool(new)

    def _answered(self) -> bool:
        """Whether all of the turn's events have come: up to the prompt's reply, or with none until the thread rests."""
        reply, last = self._reply[2], self._turn.last
        if self._turn.is_over and not self._stale:
            return True
        if self._rested and not self._stale and last and last.ended and last.completed:
            return not (last.error or last.goes_on)
        if not isinstance(reply, PromptReply) or self._stale:
            return False
        step = self._turn.steps.get(reply.step_id)
        if step is None or not step.ended:
            return False
        self._turn.note_reply(reply)
        return True

    async def _look(self, *, stopping: bool) -> bool:
        """Read the server's state, and say whether the turn has ended."""
        # A reply to the prompt that arrives during this check waits for the next: the status may be older than it.
        turn, (prompt, replied_at, reply), last = self._turn, self._reply, self._turn.last
        self._looked_at, progress = time.monotonic(), _progress_of(turn)
        status = ThreadStatus() if prompt.has_step else await self._status(self._probe)
        if running := status.is_busy:
            self._aborted_at_step, turn.rested = None, False
        unsettled = self._requests.unsettled
        self.read_events()
        # Read the stored state only if events may have been missed, since the extra requests slow a busy server.
        ended = reply or (prompt is Delivery.ACCEPTED and not running)
        if self._stale or ended or unsettled or not self._router.connected:
            await self._restore()
            turn.note_status(turn.session_id, status)
            if not (running or stopping) and self._send_again(prompt):
                return False

        now = time.monotonic()
        if running:
            self._progressed_at = None
        elif self._at_rest_since is not None and _progress_of(turn) != progress:
            self._progressed_at = now
        self._at_rest_since = None if running else self._at_rest_since or now
        facts = self._facts(stopping=stopping)._replace(prompt=prompt, replied_at=replied_at)
        self._may_have_restarted |= not running and prompt is Delivery.LOST and self._requests.is_waiting
        found = ending(facts, now, self._timing.among(self._router.load), new_step=turn.last is not last)
        if found is Ending.NEVER_ARRIVED:
            raise TurnFailedError(
                f"the server shows no sign of the prompt ({reply or 'it was accepted, and no turn began'}). It was not "
                "sent again, and may still arrive and run: only a run with idempotency_key= is safe to retry"
            )
        if isinstance(reply, Exception):
            if found is Ending.BUSY or (found is Ending.REJECTED and self._backend.says_busy(reply)):
                raise busy(turn.session_id) from reply
            if found is Ending.REJECTED:
                raise TurnFailedError(turn.cause) if turn.cause else reply
            if prompt.is_error and not running:
                turn.cause = turn.cause or str(reply)
        if found is Ending.OVER and facts.may_run_elsewhere and not turn.is_over:
            if await self._probe.runs_elsewhere(turn):
                self._at_rest_since, self._progressed_at = now, None
                return False
            silence = now - (self._progressed_at or self._at_rest_since or now)
            turn.cause = turn.cause or _UNFINISHED.format(seconds=silence)
        return found is Ending.OVER

    def _send_again(self, delivery: Delivery) -> bool:
        """Send the prompt again if that is safe, and the thread is at rest without having begun it."""
        was_lost = delivery is Delivery.LOST or (delivery is Delivery.ACCEPTED and self._at_rest_since is not None)
        if not (was_lost and self._sent and self._turn.awaits_prompt and self._resends < _MOST_RESENDS):
            return False
        self._resends += 1
        self._post(self._sent)
        return True

    async def _status(self, backend: Backend) -> ThreadStatus:
        status = await self._router.status(backend, self._turn.session_id)
        self._heard_at = time.monotonic()
        return status

    async def _restore(self) -> None:
        turn, backend, after_gap = self._turn, self._probe, self._stale or not self._router.connected
        self._stale = True  # It stays so if a request fails.
        await backend.read_turn(turn, self._watch_sub_agents)
        await self._requests.restore(backend, after_gap=after_gap)
        self._stale = self._behind = False
        self._heard_at = time.monotonic()

    def _silence(self) -> float:
        return time.monotonic() - max(
            self._heard_at, self._router.heard_at, self._runtime.connection.sender.limiter.answered_at
        )

    def _check_alive(self, error: Exception) -> None:
        if self._runtime.process and self._runtime.process.returncode is not None:
            raise TurnFailedError(f"the server's process has ended: {error}") from error
        refuses = isinstance(error.__cause__, httpx.ConnectError)  # A server that is merely busy does not refuse.
        if self._silence() > (patience := self._timing.among(0 if refuses else self._router.load).patience):
            raise TurnFailedError(f"the server has given no sign of life for {patience:.0f} s: {error}") from error
