"""`client.schedules`."""

from __future__ import annotations

import builtins
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from .._base import checks
from .._base.io import drive
from .._dialects import require
from .._values.wire import model_reference
from ..errors import ConflictError, InternalServerError, NotFoundError, UnsupportedError
from . import _recurrence
from ._recurrence import Anchor

if TYPE_CHECKING:
    from dateutil.rrule import rrule

    from .._transport.context import Core
    from ..types import Automation

T = TypeVar("T")
# A defect: the server never gives up the lease of this many seconds that it takes for a run.
_LEASE = 120


class ScheduleOptions(Anchor, total=False):
    """Options of `schedules.create`."""

    name: str
    """The default is the start of the prompt."""
    model: str
    """`provider/model`. The default is the server's."""
    variant: str
    """The thinking effort, which needs `model`."""
    thread_id: str
    """A thread that every run continues. Without it, each run has a new session in the project."""
    worktree: bool
    """Run in a git worktree of the schedule's own, and leave the project's files alone."""


@dataclass(frozen=True)
class Schedule:
    """A schedule as the server had it when it was read.

    Attributes:
        rule: The anchored rule, which `preview` takes.
        next_run: In UTC, like `last_run`. It is None while the schedule is paused, and once its rule has ended.
    """

    id: str
    name: str
    prompt: str
    rule: str
    paused: bool
    next_run: datetime | None
    last_run: datetime | None
    last_error: str | None


class AsyncSchedules:
    """`Schedules` for the async client."""

    def __init__(self, core: Core) -> None:
        self._core = core

    async def preview(
        self, rule: rrule | str, *, count: int = 5, after: datetime | None = None, **anchor: Unpack[Anchor]
    ) -> builtins.list[datetime]:
        """The next times of a rule, in its zone, as the server will work them out. See `Schedules.preview`."""
        checks.names("preview", anchor, {"count", "after", *Anchor.__optional_keys__})
        if type(count) is not int or count < 0:
            raise ValueError(f"count must be a whole number, 0 or more, not {count!r}")
        times = _recurrence.read(rule, **anchor).times(after or _recurrence.now())
        return await self._core.io.offload(list, islice(times, count))

    async def create(self, prompt: str, rule: rrule | str, **options: Unpack[ScheduleOptions]) -> Schedule:
        """Have the server run `prompt` in the client's project at each time of `rule`. See `Schedules.create`."""
        checks.names("create", options, ScheduleOptions.__optional_keys__)
        recurrence = _recurrence.read(rule, start=options.get("start"), timezone=options.get("timezone"))
        fields = _fields(prompt, options)
        await self._core.io.offload(_check_times, recurrence)
        await require(self._core, "schedules")
        target = await self._target(options.get("thread_id"))
        try:
            made = await self._core.api.global_.automations.create(
                recurrence=recurrence.for_server(), target=target, **fields
            )
        except InternalServerError as error:
            if variant := options.get("variant"):
                error.add_note(f"The server also answers so when the model has no variant {variant!r}.")
            raise
        return Schedule(made.id, made.name, prompt, str(recurrence), False, _time(made.next_run), None, None)

    async def list(self) -> builtins.list[Schedule]:
        """List the schedules of all the server's projects. See `Schedules.list`."""
        await require(self._core, "schedules")
        return [_schedule(automation) for automation in await self._core.api.global_.automations.list()]

    async def pause(self, id: str) -> Schedule:
        """Stop a schedule from running until `resume`. See `Schedules.pause`."""
        return _schedule(await self._change(self._core.api.global_.automations.update, id, status="paused"))

    async def resume(self, id: str) -> Schedule:
        """Let a paused schedule run again. See `Schedules.resume`."""
        return _schedule(await self._change(self._core.api.global_.automations.update, id, status="active"))

    async def delete(self, id: str) -> bool:
        """Remove a schedule. See `Schedules.delete`."""
        try:
            await self._change(self._core.api.global_.automations.delete, id)
        except NotFoundError:
            return False
        return True

    async def _change(self, operation: Callable[..., Awaitable[T]], id: str, **fields: str) -> T:
        await require(self._core, "schedules")
        try:
            return await operation(id, **fields)
        except ConflictError as error:
            error.add_note("The server holds a schedule during a run, and for up to two minutes after. Try again then.")
            raise

    async def _target(self, thread_id: str | None) -> dict[str, Any]:
        if thread_id is not None:
            return {"scope": "session", "sessionId": thread_id}
        if self._core.directory is None:
            raise ValueError("a schedule runs in a project: give the client directory=")
        return {"scope": "project", "projectIds": [(await self._core.api.project.current()).id]}


class Schedules:
    """Prompts that the server runs by itself, at the times of a recurrence rule."""

    def __init__(self, core: Core) -> None:
        self._logic = AsyncSchedules(core)

    def preview(
        self, rule: rrule | str, *, count: int = 5, after: datetime | None = None, **anchor: Unpack[Anchor]
    ) -> builtins.list[datetime]:
        """The next times of a rule, in its zone, as the server will work them out. It sends no request.

        Args:
            rule: A `dateutil.rrule`, or an RRULE string (RFC 5545).
            count: The most times to return.
            after: Give the times after this one. The default is now.
            **anchor: The rule's start and time zone. See `Anchor`.

        Returns:
            The times in order: fewer than `count` if the rule ends.

        Raises:
            ValueError: The rule is malformed or has no time zone, `after` is naive, or `count` is negative.
            UnsupportedError: The rule has parts that the server cannot follow.
        """
        return drive(self._logic.preview(rule, count=count, after=after, **anchor))

    def create(self, prompt: str, rule: rrule | str, **options: Unpack[ScheduleOptions]) -> Schedule:
        """Have the server run `prompt` in the client's project at each time of `rule`.

        Schedules run only while the server does. This client's handlers, Python tools and budgets play no part in them.

        Args:
            prompt: What the agent is told each time.
            rule: A `dateutil.rrule`, or an RRULE string (RFC 5545).
            **options: See `ScheduleOptions`.

        Returns:
            The new schedule.

        Raises:
            ValueError: The prompt is blank, the options conflict, or the rule is malformed or has no time in the
                future.
            UnsupportedError: The server is OpenCode, or cannot follow the rule, as when two times are less than two
                minutes apart.

        Example:
            ```python
            client.schedules.create("Review yesterday's commits.", "FREQ=DAILY;BYHOUR=9", timezone="Europe/Berlin")
            ```
        """
        return drive(self._logic.create(prompt, rule, **options))

    def list(self) -> builtins.list[Schedule]:
        """List the schedules of all the server's projects.

        Returns:
            The schedules, the soonest first.

        Raises:
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.list())

    def pause(self, id: str) -> Schedule:
        """Stop a schedule from running until `resume`.

        Args:
            id: The schedule's `id`.

        Returns:
            The paused schedule.

        Raises:
            NotFoundError: There is no such schedule.
            ConflictError: The schedule is running, or ran within the last two minutes.
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.pause(id))

    def resume(self, id: str) -> Schedule:
        """Let a paused schedule run again.

        Args:
            id: The schedule's `id`.

        Returns:
            The schedule, with its `next_run`.

        Raises:
            NotFoundError: There is no such schedule.
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.resume(id))

    def delete(self, id: str) -> bool:
        """Remove a schedule.

        Args:
            id: The schedule's `id`.

        Returns:
            False if there was none with this id.

        Raises:
            ConflictError: The schedule is running, or ran within the last two minutes.
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.delete(id))


def _check_times(recurrence: _recurrence.Recurrence) -> None:
    times = list(islice(recurrence.times(_recurrence.now()), 100))
    if not times:
        raise ValueError(f"the rule has no time in the future: {str(recurrence)!r}")
    for one, other in pairwise(times):
        if other.timestamp() - one.timestamp() < _LEASE:
            raise UnsupportedError(
                f"the server runs a schedule at most once in two minutes, and this rule has both {one} and {other}"
            )


def _fields(prompt: str, options: ScheduleOptions) -> dict[str, Any]:
    """The rest of the request. The server would answer each mistake here with an opaque 500."""
    if not isinstance(prompt, str) or not prompt.strip():
        raise ValueError(f"the prompt must be some text, not {prompt!r}")
    name, model, variant = options.get("name"), options.get("model"), options.get("variant")
    if name is not None and not name.strip():
        raise ValueError("the name is blank: write one, or leave it out")
    if variant is not None and model is None:
        raise ValueError("a schedule's variant needs model= too")
    if options.get("worktree") and options.get("thread_id") is not None:
        raise ValueError("a thread works in its own directory: pass either thread_id or worktree")
    return {
        "prompt": prompt,
        "name": name or " ".join(prompt.split())[:60],
        "model": None if model is None else model_reference(model),
        "reasoning_effort": variant,
        "execution_mode": "worktree" if options.get("worktree") else None,
    }


def _time(milliseconds: float | None) -> datetime | None:
    return None if milliseconds is None else datetime.fromtimestamp(milliseconds / 1000, UTC)


def _schedule(found: Automation) -> Schedule:
    paused, rule = found.status == "paused", _recurrence.without_tail(found.recurrence)
    next_run = _time(found.next_run)
    ended = next_run is None or (rule != found.recurrence and next_run.year > _recurrence.now().year + 500)
    due = None if paused or ended else next_run
    return Schedule(found.id, found.name, found.prompt, rule, paused, due, _time(found.last_run), found.last_error)
