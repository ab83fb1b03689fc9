"""What to do next about a turn, and whether it has ended. These are pure functions of its state and the clock."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from .._backends.values import PromptReply, SentElsewhere
from .._core.retry import is_transient
from .._core.sources import Timing
from ..errors import APIStatusError


class Delivery(Enum):
    """What has become of the request that carried the prompt."""

    WAITING = auto()  # it has no reply yet
    ACCEPTED = auto()  # the server has taken it, and only events and stored messages will tell more
    ANSWERED = auto()  # its reply is a step that finished with `stop`
    ENDED = auto()  # its reply is any other step
    LOST = auto()  # its connection broke, or another process sent it
    REFUSED = auto()  # a status below 500
    CRASHED = auto()  # a 500, which a server also gives for a busy thread or an aborted turn
    FAILED = auto()  # any other error

    @classmethod
    def after(cls, reply: PromptReply | Exception | None) -> Delivery:
        if reply is None:
            return cls.ACCEPTED
        if isinstance(reply, PromptReply):
            return cls.ANSWERED if reply.is_answer else cls.ENDED
        if isinstance(reply, SentElsewhere) or is_transient(reply):
            return cls.LOST
        if isinstance(reply, APIStatusError) and reply.status_code <= 500:
            return cls.CRASHED if reply.status_code == 500 else cls.REFUSED
        return cls.FAILED

    @property
    def has_step(self) -> bool:
        return self in (Delivery.ANSWERED, Delivery.ENDED)

    @property
    def is_error(self) -> bool:
        return self in (Delivery.REFUSED, Delivery.CRASHED, Delivery.FAILED)


class LastStep(Enum):
    """The newest model call that answers the prompt."""

    NONE = auto()
    RUNNING = auto()
    CONTINUES = auto()  # it is complete, and another call follows unless something stops the turn
    FINAL = auto()

    @property
    def is_complete(self) -> bool:
        return self in (LastStep.CONTINUES, LastStep.FINAL)


class Facts(NamedTuple):
    """What is known of a turn. Times are by `time.monotonic()`.

    Attributes:
        replied_at: When `prompt` left `WAITING`.
        stored: Whether the server is known to have the prompt.
        overtaken: Whether somebody else's prompt came after it.
        contended: Whether somebody else's prompt came before it was stored.
        connected: Whether events are coming.
        stale: Whether events were missed, and the stored messages have not been read since.
        unsettled: Whether only the server's state can tell what a call is, or whether it waits for an approval.
        looked_at: When the server's state was last read.
        idle_since: Since when events say that the thread is at rest.
        at_rest_since: Since when the server's status says so.
        may_run_elsewhere: Whether another server on the same database may be running the turn.
        progressed_at: When the stored turn last grew although this server was at rest.
        stopping: Whether the run must stop.
        aborted: Whether an abort was sent, and the thread has not been seen running since.
        stepped_since_abort: Whether a model call began after that abort.
    """

    prompt: Delivery = Delivery.WAITING
    replied_at: float = 0.0
    last: LastStep = LastStep.NONE
    stored: bool = False
    overtaken: bool = False
    contended: bool = False
    connected: bool = True
    stale: bool = False
    unsettled: bool = False
    looked_at: float = 0.0
    idle_since: float | None = None
    at_rest_since: float | None = None
    may_run_elsewhere: bool = False
    progressed_at: float | None = None
    stopping: bool = False
    aborted: bool = False
    stepped_since_abort: bool = False


class Action(Enum):
    ABORT = auto()
    LOOK = auto()  # read the server's state
    WAIT = auto()  # for an event


class Ending(Enum):
    """What a look at the server shows."""

    NOT_YET = auto()
    OVER = auto()  # well or badly: the turn's steps tell
    BUSY = auto()  # another turn had the thread, and the server kept nothing of this prompt
    REJECTED = auto()  # the prompt's request failed, and no turn began
    NEVER_ARRIVED = auto()  # so far: a gateway may yet deliver it


def next_action(facts: Facts, now: float, timing: Timing) -> tuple[Action, float]:
    """What to do now, and when the next look is due."""
    due = _next_look(facts, timing)
    # Abort again if a step began after the last abort: one that arrives before the prompt stops nothing.
    if facts.stopping and (not facts.aborted or facts.stepped_since_abort) and may_abort(facts):
        return Action.ABORT, due
    return Action.LOOK if now >= due or (facts.stale and facts.connected) else Action.WAIT, due


def may_abort(facts: Facts) -> bool:
    """Whether to allow an abort. It stops whichever turn is running, so not after ours has ended or was refused."""
    if facts.prompt.has_step or (facts.overtaken and facts.last.is_complete):
        return False
    if facts.aborted and facts.prompt.is_error:
        return False
    return facts.stored or (facts.prompt in (Delivery.WAITING, Delivery.ACCEPTED) and not facts.contended)


def _next_look(facts: Facts, timing: Timing) -> float:
    soon, prompt = facts.looked_at + timing.poll, facts.prompt
    if prompt.has_step or prompt.is_error:
        caught_up = facts.idle_since is not None and facts.last.is_complete
        lag = timing.backlog if prompt is Delivery.ANSWERED else timing.late_events
        due = facts.replied_at + (0 if caught_up or prompt is Delivery.REFUSED or not facts.connected else lag)
        return due if facts.looked_at < due else soon
    if prompt is Delivery.ACCEPTED and facts.idle_since is not None and facts.looked_at < facts.idle_since:
        return facts.idle_since
    if facts.stopping or facts.unsettled or not facts.connected or facts.at_rest_since is not None:
        return soon
    if facts.idle_since is not None:
        return max(soon, facts.idle_since + (0 if prompt is Delivery.LOST else timing.late_events))
    if prompt is Delivery.ACCEPTED and facts.last is LastStep.NONE:
        return max(soon, facts.replied_at + timing.dropped)
    return soon if prompt is Delivery.LOST and facts.last is LastStep.NONE else facts.looked_at + timing.quiet_poll


def ending(facts: Facts, now: float, timing: Timing, *, new_step: bool) -> Ending:
    """Interpret the server's state. `new_step` means that the last step is newer than the status that was read."""
    prompt, running = facts.prompt, facts.at_rest_since is None
    if prompt.has_step:
        return Ending.OVER
    if not facts.stored:
        if prompt is Delivery.CRASHED and (running or facts.contended):
            return Ending.BUSY
        if prompt.is_error:
            return Ending.REJECTED
        if prompt is Delivery.LOST and now - facts.replied_at > timing.dropped:
            return Ending.NEVER_ARRIVED
        if prompt is Delivery.ACCEPTED:
            return Ending.NEVER_ARRIVED if now - facts.replied_at > 2 * timing.dropped else Ending.NOT_YET
    elif prompt.is_error and not running:
        return Ending.OVER
    elif facts.last.is_complete:
        may_go_on = prompt is Delivery.WAITING or new_step or facts.may_run_elsewhere
        final = facts.last is LastStep.FINAL or not may_go_on
        if facts.overtaken or (final and not running):
            return Ending.OVER
    if facts.may_run_elsewhere and facts.progressed_at is not None:
        return Ending.OVER if now - facts.progressed_at > timing.elsewhere else Ending.NOT_YET
    limit = timing.never_started if prompt is Delivery.WAITING else timing.dropped
    if prompt is Delivery.ACCEPTED and facts.last is LastStep.NONE and (facts.aborted or facts.overtaken):
        limit = timing.late_events
    return Ending.OVER if facts.at_rest_since is not None and now - facts.at_rest_since > limit else Ending.NOT_YET
