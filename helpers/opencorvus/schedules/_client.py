"""Implements `client.schedules`, which creates, lists and changes schedules."""

from __future__ import annotations

import builtins
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import islice, pairwise
from typing import TYPE_CHECKING, Any, TypeVar, Unpack

from .._backends import require
from .._backends.opencorvus.release_lines import change_schedule
from .._core import checks
from .._core.io import drive
from .._values.wire import model_reference
from ..errors import ConflictError, InternalServerError, NotFoundError, UnsupportedError
from . import _recurrence, _runs
from ._recurrence import Anchor
from ._runs import LOCK_SECONDS, ScheduledRun, time_of

if TYPE_CHECKING:
    from dateutil.rrule import rrule

    from .._runtime import Runtime
    from ..types import Automation

T = TypeVar("T")
_RETRY_SECONDS = 2.0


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
        rule: The rule with its start and time zone, which `preview` takes.
        next_run: In UTC, like `last_run`. It is None while the schedule is paused, and once its rule has ended.
        last_error: Why the last run failed, if it did.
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

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def preview(
        self, rule: rrule | str, *, count: int = 5, after: datetime | None = None, **anchor: Unpack[Anchor]
    ) -> builtins.list[datetime]:
        """Return the next times of a rule, in its zone, as the server will compute them. See `Schedules.preview`."""
        checks.names("preview", anchor, {"count", "after", *Anchor.__optional_keys__})
        if type(count) is not int or count < 0:
            raise ValueError(f"count must be a whole number, 0 or more, not {count!r}")
        times = _recurrence.read(rule, **anchor).times(after or _recurrence.now())
        return await self._runtime.io.offload(list, islice(times, count))

    async def create(self, prompt: str, rule: rrule | str, **options: Unpack[ScheduleOptions]) -> Schedule:
        """Have the server run `prompt` in the client's project at each time of `rule`. See `Schedules.create`."""
        checks.names("create", options, ScheduleOptions.__optional_keys__)
        recurrence = _recurrence.read(rule, start=options.get("start"), timezone=options.get("timezone"))
        fields = _request_fields(prompt, options)
        await self._runtime.io.offload(_check_times, recurrence)
        await require(self._runtime, "schedules")
        target = await self._target(options.get("thread_id"))
        try:
            made = await self._runtime.api.global_.automations.create(
                recurrence=recurrence.for_server(), target=target, **fields
            )
        except InternalServerError as error:
            if variant := options.get("variant"):
                error.add_note(f"The server also answers so when the model has no variant {variant!r}.")
            raise
        return Schedule(made.id, made.name, prompt, str(recurrence), False, time_of(made.next_run), None, None)

    async def list(self) -> builtins.list[Schedule]:
        """List the schedules of all the server's projects. See `Schedules.list`."""
        await require(self._runtime, "schedules")
        return [
            await self._with_last_error(automation) for automation in await self._runtime.api.global_.automations.list()
        ]

    async def runs(self, id: str, *, limit: int | None = None) -> builtins.list[ScheduledRun]:
        """List a schedule's runs, each with its true outcome, text and cost. See `Schedules.runs`."""
        checks.text("id", id)
        if limit is not None:
            checks.number("limit", limit, whole=True)
        await require(self._runtime, "schedules")
        return await _runs.runs(self._runtime, id, limit)

    async def pause(self, id: str, *, wait: float = 0) -> Schedule:
        """Stop a schedule from running until `resume`. See `Schedules.pause`."""
        return await self._with_last_error(
            await self._change_with_retries(self._runtime.api.global_.automations.update, id, wait, status="paused")
        )

    async def resume(self, id: str, *, wait: float = 0) -> Schedule:
        """Let a paused schedule run again. See `Schedules.resume`."""
        return await self._with_last_error(
            await self._change_with_retries(self._runtime.api.global_.automations.update, id, wait, status="active")
        )

    async def delete(self, id: str, *, wait: float = 0) -> bool:
        """Remove a schedule. See `Schedules.delete`."""
        try:
            await self._change_with_retries(self._runtime.api.global_.automations.delete, id, wait)
        except NotFoundError:
            return False
        return True

    async def _change_with_retries(
        self, operation: Callable[..., Awaitable[T]], id: str, wait: float, **fields: str
    ) -> T:
        checks.number("wait", wait, zero=True)
        await require(self._runtime, "schedules")
        deadline = time.monotonic() + wait
        while True:
            try:
                return await change_schedule(self._runtime, partial(operation, **fields), id)
            except ConflictError as error:
                if (left := deadline - time.monotonic()) <= 0:
                    if "Running" in (error.name or ""):
                        error.args = (f"{error}. {await _runs.explain_lock(self._runtime, id)}",)
                        error.add_note("The server holds a schedule during a run, and for up to two minutes after.")
                    raise
            await self._runtime.io.sleep(min(left, _RETRY_SECONDS))

    async def _with_last_error(self, automation: Automation) -> Schedule:
        """Convert an automation to a schedule.

        The server does not report a model's failure, so `last_error` is read from the last run.
        """
        schedule = _schedule(automation)
        if schedule.last_run and not schedule.last_error:
            with suppress(NotFoundError):
                for run in await _runs.runs(self._runtime, schedule.id, 1):
                    return replace(schedule, last_error=run.error)
        return schedule

    async def _target(self, thread_id: str | None) -> dict[str, Any]:
        if thread_id is not None:
            return {"scope": "session", "sessionId": thread_id}
        if self._runtime.directory is None:
            raise ValueError("cannot create the schedule without a project: give the client directory=")
        return {"scope": "project", "projectIds": [(await self._runtime.api.project.current()).id]}


class Schedules:
    """Prompts that the server runs by itself, at the times of a recurrence rule."""

    def __init__(self, runtime: Runtime) -> None:
        self._logic = AsyncSchedules(runtime)

    def preview(
        self, rule: rrule | str, *, count: int = 5, after: datetime | None = None, **anchor: Unpack[Anchor]
    ) -> builtins.list[datetime]:
        """Return the next times of a rule, in its zone, as the server will compute them. It sends no request.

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

    def runs(self, id: str, *, limit: int | None = None) -> builtins.list[ScheduledRun]:
        """List a schedule's runs, each with its true outcome, text and cost, which are read from its thread.

        Args:
            id: The schedule's `id`.
            limit: The most runs to return.

        Returns:
            The runs, the newest first.

        Raises:
            NotFoundError: There is no such schedule.
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.runs(id, limit=limit))

    def pause(self, id: str, *, wait: float = 0) -> Schedule:
        """Stop a schedule from running until `resume`.

        Args:
            id: The schedule's `id`.
            wait: Seconds to keep trying while the server holds the schedule.

        Returns:
            The paused schedule.

        Raises:
            NotFoundError: There is no such schedule.
            ConflictError: The schedule is running, or ran within the last two minutes.
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.pause(id, wait=wait))

    def resume(self, id: str, *, wait: float = 0) -> Schedule:
        """Let a paused schedule run again.

        Args:
            id: The schedule's `id`.
            wait: Seconds to keep trying while the server holds the schedule.

        Returns:
            The schedule, with its `next_run`.

        Raises:
            NotFoundError: There is no such schedule.
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.resume(id, wait=wait))

    def delete(self, id: str, *, wait: float = 0) -> bool:
        """Remove a schedule.

        Args:
            id: The schedule's `id`.
            wait: Seconds to keep trying while the server holds the schedule.

        Returns:
            False if there was none with this id.

        Raises:
            ConflictError: The schedule is running, or ran within the last two minutes.
            UnsupportedError: The server is OpenCode.
        """
        return drive(self._logic.delete(id, wait=wait))


def _check_times(recurrence: _recurrence.Recurrence) -> None:
    times = list(islice(recurrence.times(_recurrence.now()), 100))
    if not times:
        raise ValueError(f"the rule has no time in the future: {str(recurrence)!r}")
    for one, other in pairwise(times):
        if other.timestamp() - one.timestamp() < LOCK_SECONDS:
            raise UnsupportedError(
                "cannot create the schedule: the server runs a schedule at most once in two minutes, "
                f"and this rule has both {one} and {other}"
            )


def _request_fields(prompt: str, options: ScheduleOptions) -> dict[str, Any]:
    """Check the options and return them as request fields.

    The server would answer each of these mistakes with a 500 that gives no reason.
    """
    if not isinstance(prompt, str) or not prompt.strip():
        raise ValueError(f"the prompt must be some text, not {prompt!r}")
    name, model, variant = options.get("name"), options.get("model"), options.get("variant")
    if name is not None and not name.strip():
        raise ValueError("the name is blank: write one, or leave it out")
    if variant is not None and model is None:
        raise ValueError("cannot create the schedule: its variant needs model= too")
    if options.get("worktree") and options.get("thread_id") is not None:
        raise ValueError("cannot run a thread in a worktree: pass either thread_id or worktree")
    return {
        "prompt": prompt,
        "name": name or " ".join(prompt.split())[:60],
        "model": None if model is None else model_reference(model),
        "reasoning_effort": variant,
        "execution_mode": "worktree" if options.get("worktree") else None,
    }


def _schedule(found: Automation) -> Schedule:
    paused, rule = found.status == "paused", _recurrence.without_padding_rule(found.recurrence)
    next_run = time_of(found.next_run)
    ended = next_run is None or (rule != found.recurrence and next_run.year > _recurrence.now().year + 500)
    due = None if paused or ended else next_run
    return Schedule(found.id, found.name, found.prompt, rule, paused, due, time_of(found.last_run), found.last_error)
