"""Creates a task or sends it a message, exactly once. The server replies only after a turn, so this does not wait."""

from __future__ import annotations

import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .._backends.asking import Subject
from .._backends.opencorvus.backend import OpenCorvusBackend
from .._backends.opencorvus.opening import TaskGuard
from .._backends.opencorvus.release_lines import create_task
from .._core import retry
from .._core.logs import log
from .._core.retry import is_transient
from .._core.sources import SOURCES
from .._core.waiting import warn_caller
from .._permissions.asking import check_asks
from .._permissions.decision import Permissions
from .._permissions.requests import policy_in_force
from .._values.approvals import ApprovalWarning
from ..errors import (
    InternalServerError,
    NotFoundError,
    OpenCorvusError,
    ProtocolViolationError,
    RequestTimeoutError,
    UnsupportedError,
)
from ..runs._budget import admit
from ..runs._models import AsyncModels
from ._clean_tree import prepare_project
from ._event_log import cannot_be_reopened, with_advice
from ._hooks import checked_hooks
from ._listing import find_by_key
from ._options import AttachOptions
from ._waiting import Wait
from ._watch import Watch

if TYPE_CHECKING:
    from opencorvus_api.models import Task, TaskCreateResult, TaskSummary

    from .._runtime import Runtime

T = TypeVar("T")

# The server has this long to store a task or a message, which it does before the turn.
ACCEPT_SECONDS = 120.0


class _Background(Generic[T]):
    """A call whose reply may take as long as a turn."""

    def __init__(self, runtime: Runtime, call: Callable[[], Awaitable[T]], on_end: Callable[[], object]) -> None:
        self.reply: T | None = None
        self.error: Exception | None = None
        self.deadline = time.monotonic() + ACCEPT_SECONDS
        runtime.io.spawn(self._make(call, on_end), "opencorvus-task-turn")

    async def _make(self, call: Callable[[], Awaitable[T]], on_end: Callable[[], object]) -> None:
        try:
            self.reply = await call()
        except Exception as error:
            log.debug("%s", error)
            # The server may still be at work on a request whose connection broke. A refusal is final.
            may_act = is_transient(error) and not isinstance(error.__cause__, retry.UNSENT)
            self.error, self.deadline = error, time.monotonic() + SOURCES.timing.lost_reply * may_act
        on_end()


async def check_policy(runtime: Runtime, options: Mapping[str, Any], task_id: str | None = None) -> None:
    """Raise if there is a handler and the server never asks. Without a handler, such a server causes one warning."""
    backend, permissions = OpenCorvusBackend(runtime), Permissions.of(runtime, options)
    if permissions.policy:
        policy_in_force(runtime, permissions.policy, await backend.project_folder())
    await check_asks(backend, permissions, Subject(task_id=task_id), lambda text: warn_caller(ApprovalWarning(text)))


def attach(runtime: Runtime, task_id: str, options: Mapping[str, Any]) -> Watch:
    """Return the task's watch, with these options over its earlier ones and the client's defaults."""
    watch = Watch.of(runtime, task_id)
    watch.use(runtime)
    given = {name: options.get(name) for name in AttachOptions.__annotations__}
    if given["policy"]:  # What the client hides stays hidden.
        given["policy"] = Permissions.of(runtime, given).policy
    watch.configure(_without_none(Permissions.of(runtime, {})._asdict(), watch.options, given))
    return watch


def _without_none(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """Merge options. A later value replaces an earlier one, unless it is None."""
    return {name: value for layer in layers for name, value in layer.items() if value is not None}


@asynccontextmanager
async def about_to_work(runtime: Runtime) -> AsyncIterator[Callable[[Watch], None]]:
    """Wait until the project's first approval can break no other project's call.

    Yields a callback that transfers the guard to the task's watch.
    """
    guard = TaskGuard(runtime)

    def transfer_guard(watch: Watch) -> None:
        if watch.guard:
            watch.guard.is_awaited |= guard.is_awaited

    try:
        await guard.enter(asks=True, begun=runtime.approvals == "allow")
        yield transfer_guard
    finally:
        guard.leave()


async def watch_with_hooks(watch: Watch) -> None:
    """Start to watch, and return once the hooks are in force."""
    with watch.kept_running():
        await watch.use_hooks()


async def create(runtime: Runtime, text: str, pillar: str, options: Mapping[str, Any], key: str) -> Task | TaskSummary:
    """Create a task, or return the one that has the caller's key."""
    await check_policy(runtime, options)
    own_key = (options.get("request_id") or "").strip()
    if own_key and (found := await find_by_key(runtime, own_key, recent=False)):
        return found
    if model := options.get("model"):
        await AsyncModels(runtime).get(model)
    if budget := options.get("budget"):
        await admit(budget, runtime, model)
    await prepare_project(runtime, bool(options.get("allow_dirty")))

    ended = runtime.io.signal()
    sending = _Background(runtime, lambda: _post(runtime, text, pillar, key, options), ended.set)
    try:
        return await _find(runtime, key, sending, ended.wait)
    except InternalServerError as error:
        raise await _with_cause(runtime, error, pillar, options.get("squad")) from None
    except OpenCorvusError as error:
        if is_transient(error):
            error.add_note(f"The task may exist. To be sure of one task, call start() again with request_id={key!r}.")
        raise
    except BaseException:
        if not own_key:  # The caller was interrupted, and has no key with which to find the task.
            await runtime.io.shield(_cancel_unclaimed(runtime, key, sending, ended.wait))
        raise


async def _post(runtime: Runtime, text: str, pillar: str, key: str, options: Mapping[str, Any]) -> TaskCreateResult:
    given = _without_none({name: options.get(name) for name in ("model", "title", "priority", "metadata")})

    def is_safe(error: Exception) -> bool:
        # The key makes a repeat safe. The transport has already repeated what was never sent.
        return is_transient(error) and not isinstance(error.__cause__, retry.UNSENT) and not runtime.connection.closed

    post = partial(runtime.api.task.create, request=text, product_pillar=pillar, request_id=key, **given)
    create = partial(create_task, runtime, post, options.get("squad"))
    return await retry.repeat(
        "task.create", create, retries=runtime.settings.max_retries, sleep=runtime.io.sleep, when=is_safe
    )


async def _find(
    runtime: Runtime, key: str, sending: _Background[TaskCreateResult], ended: Callable[[float], Awaitable[bool]]
) -> Task | TaskSummary:
    pause = 0.05
    while True:
        if sending.error:
            await runtime.io.sleep(pause)
        else:
            await ended(pause)
        pause = min(pause * 1.5, 0.5)
        overdue = time.monotonic() >= sending.deadline
        try:
            if sending.reply:
                return await runtime.api.task.get(sending.reply.task_id)
            if found := await find_by_key(runtime, key, recent=True):
                return found
        except OpenCorvusError as error:
            if not is_transient(error):
                raise sending.error or error from None
        if overdue:
            raise sending.error or RequestTimeoutError(
                f"task.create: the server did not show the new task within {ACCEPT_SECONDS:g} s. "
                "It may still start, so check client.tasks.list() before you try again"
            )


async def _cancel_unclaimed(
    runtime: Runtime, key: str, sending: _Background[TaskCreateResult], ended: Callable[[float], Awaitable[bool]]
) -> None:
    sending.deadline = min(sending.deadline, time.monotonic() + SOURCES.timing.lost_reply)
    with suppress(OpenCorvusError):
        await Watch.of(runtime, (await _find(runtime, key, sending, ended)).id).cancel("Its start was interrupted.")


async def _with_cause(runtime: Runtime, error: InternalServerError, pillar: str, squad: str | None) -> OpenCorvusError:
    """Name the cause of a 500, which the server gives for an unknown squad and for a wrong pillar."""
    with suppress(OpenCorvusError):
        if squad:
            try:
                pillars = (await runtime.api.expert_squad.inspect(id=squad)).to_dict().get("product_pillars")
            except (NotFoundError, InternalServerError):
                text = f"the project has no squad {squad!r}: client.squads installs and lists them"
                return NotFoundError(text, status_code=404, request_id=error.request_id)
            if pillars and pillar not in pillars:
                error.args = (f"squad {squad!r} does no {pillar!r} tasks: pass pillar={pillars[0]!r} ({error})",)
    return error


async def model_of(runtime: Runtime, task_id: str) -> str:
    model = (await runtime.api.task.operator_model_context(task_id)).model
    return f"{model.provider_id}/{model.model_id}"


async def send(runtime: Runtime, watch: Watch, text: str, options: Mapping[str, Any]) -> None:
    """Return once the server has stored the message, so that the newest execution is the one that takes it."""
    await check_policy(runtime, _without_none(watch.options, options), watch.id)
    await checked_hooks(runtime, _without_none(watch.options, options))
    if model := options.get("model"):
        await AsyncModels(runtime).get(model)
    if budget := options.get("budget") or watch.options.get("budget"):
        await admit(budget, runtime, model or await model_of(runtime, watch.id))
    # The server commits only when the message reopens the task. An active task's tree holds its own changes.
    if (task := await runtime.api.task.get(watch.id)).status != "active":
        if cannot_be_reopened(task.error):
            raise UnsupportedError(f"task {watch.id} failed: {with_advice(task.error)}")
        await prepare_project(runtime, bool(options.get("allow_dirty")))

    # A message has no key, so it is never sent again. Its event repeats `source`, which tells ours from others'.
    source = f"sdk-{uuid.uuid4()}"
    attach(runtime, watch.id, options).sent[source] = text
    with watch.kept_running():
        async with about_to_work(runtime) as transfer_guard:
            transfer_guard(watch)
        await Wait(watch, ACCEPT_SECONDS, None).until(lambda: watch.caught_up)
        await watch.use_hooks(reopening=(watch.history.current.end is not None))
        given = _without_none({"model": model})
        sending = _Background(
            runtime, lambda: runtime.api.task.message(watch.id, text=text, source=source, **given), watch.notify
        )
        if not await watch.until(lambda: source in watch.history.messages, lambda: sending.deadline):
            if sending.reply:
                raise ProtocolViolationError(
                    f"cannot confirm the message to task {watch.id}: the server accepted it, but it is missing "
                    "from the task's events"
                )
            raise sending.error or RequestTimeoutError(f"task.message: no answer within {ACCEPT_SECONDS:g} s")
