"""A thread's logic, for both clients."""

from __future__ import annotations

import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any

from attrs import evolve

from .._backends import dialect_of
from .._backends.asking import Subject
from .._backends.message_api import routes
from .._core.sources import SOURCES
from .._permissions.answers import refuse_open
from .._permissions.asking import check_asks
from .._permissions.decision import Decider
from .._values.thread_settings import ThreadSettings
from .._values.tool_names import is_slot_rule
from .._values.wire import Json
from ..errors import NotFoundError, ThreadNotFoundError, UnsupportedError
from ._compaction import compact
from ._history import Item, PastTurn, past_turn, stored_turns
from ._queue import RunQueue, busy

if TYPE_CHECKING:
    from .._backends.message_api.backend import Dialect
    from .._runtime import Runtime
    from .._values.events import Compaction
    from ..tools._host.thread_tools import ThreadTools


@contextmanager
def thread_errors(thread_id: str) -> Iterator[None]:
    """Make a 404 say that the thread is what is missing."""
    try:
        yield
    except ThreadNotFoundError:
        raise
    except NotFoundError as error:
        facts = {name: getattr(error, name) for name in ("status_code", "name", "message", "body", "request_id")}
        raise ThreadNotFoundError(f"this project has no thread {thread_id!r}", **facts) from error


async def modes_of(runtime: Runtime) -> list[str]:
    dialect = await dialect_of(runtime)
    return [agent["name"] for agent in await routes.agents(runtime) if dialect.is_mode(agent)]


async def check_mode(runtime: Runtime, mode: str | None) -> None:
    """Both servers would answer the prompt with a 500 that gives no reason."""
    if mode is not None and mode not in (modes := await modes_of(runtime)):
        raise UnsupportedError(f"this server has no mode {mode!r}; it has {', '.join(modes)}")


class ThreadSession:
    """One session, with the settings, handlers and Python tools that this process gives it."""

    def __init__(
        self, runtime: Runtime, dialect: Dialect, session: Json, toolbox: ThreadTools, options: Mapping[str, Any]
    ) -> None:
        self.runtime = runtime
        self.dialect = dialect
        self.session = session
        self.id: str = session["id"]
        self.toolbox = toolbox
        self.settings = ThreadSettings.of(session).updated(options)
        self.decider = Decider.of(runtime, options)
        self.surely_asks = False  # as of the last check
        self.untracked: str | None = None  # why the files could not be recorded around a turn
        self.is_new = False
        self.checked_prompt: str | None = None
        self.knows_mode = options.get("mode") is not None
        self._heard_of_at = time.monotonic()

    @property
    def is_untouched(self) -> bool:
        """Whether the session was made a moment ago. The reply that made it then tells all that a request would."""
        return self.is_new and time.monotonic() - self._heard_of_at < SOURCES.timing.new_thread

    def errors(self) -> AbstractContextManager[None]:
        return thread_errors(self.id)

    def defaults(self) -> Json:
        """The options that its runs have unless they are given others."""
        return {"model": self.settings.model, **self.decider._asdict()}

    def subject(self) -> Subject:
        return Subject(self.settings.mode, self.id, checked_prompt=self.checked_prompt, is_new=self.is_new)

    async def check_policy(self, decider: Decider, warn: Callable[[str], object]) -> None:
        await self.recall_mode()
        self.surely_asks = await check_asks(self.runtime, self.dialect, decider, self.subject(), warn)

    def _own_rules(self) -> list[Json]:
        """The rules that the session's maker gave it. Those for the allow-list and for Python tools are the SDK's."""
        if self.settings.allowed_tools is not None:
            return []
        return [rule for rule in self.session.get("permission") or () if not is_slot_rule(rule)]

    async def prepare(self, warn: Callable[[str, type[Warning]], object]) -> Json:
        """Put the thread's settings in force, and return the keys that its prompts need."""
        notes: list[str] = []
        keys = await self.dialect.prepare(self.runtime, self.session, self.settings, notes)
        for note in notes:
            warn(note, UserWarning)
        return keys

    async def recall_mode(self) -> None:
        """A thread that is taken up again stays in the mode of its last turn."""
        if not self.knows_mode:
            with thread_errors(self.id):
                newest = await routes.messages(self.runtime, self.id, limit=1)
                if newest and newest[0]["info"].get("agent") == "compaction":
                    newest = [await routes.message(self.runtime, self.id, newest[0]["info"]["parentID"])]
            if newest:
                mode = await self.dialect.mode_behind(self.runtime, newest[0]["info"].get("agent"), self.settings.mode)
                if mode in await modes_of(self.runtime):
                    self.settings = evolve(self.settings, mode=mode)
            self.knows_mode = True

    async def set_mode(self, mode: str) -> None:
        await check_mode(self.runtime, mode)
        self.settings, self.knows_mode = evolve(self.settings, mode=mode), True

    async def refresh(self) -> None:
        with thread_errors(self.id):
            self.session = await routes.session(self.runtime, self.id)

    async def compact(self) -> Compaction | None:
        with thread_errors(self.id):
            return await compact(self.runtime, self.dialect, self.id, self.settings.model)

    async def interrupt(self) -> None:
        runs = RunQueue.of(self.runtime).runs(self.id)
        if runs and not runs[0].waits_for_another_client:
            await runs[0].interrupt()
        else:
            await self._abort(self.id)

    async def _abort(self, id: str) -> None:
        """Stop a turn that no run of this client follows."""
        with thread_errors(id):
            await routes.abort(self.runtime, id)
            family = [id]
            for session_id in family:
                children = await routes.children(self.runtime, session_id)
                family += [child["id"] for child in children if self.dialect.is_sub_agent(child)]
        await refuse_open(self.runtime, self.dialect, lambda request: request["sessionID"] in family)

    async def turns(self, *, oldest_first: bool) -> AsyncIterator[PastTurn]:
        with thread_errors(self.id):
            stored = stored_turns(self.runtime, self.id)
            if oldest_first:
                for messages in reversed([messages async for messages in stored]):
                    yield past_turn(self.dialect, messages)
            async for messages in stored:
                yield past_turn(self.dialect, messages)

    async def items(self, *, oldest_first: bool) -> AsyncIterator[Item]:
        async for turn in self.turns(oldest_first=oldest_first):
            for item in turn.items if oldest_first else reversed(turn.items):
                yield item

    async def fork(self, before: str | None) -> ThreadSession:
        runtime, dialect = self.runtime, self.dialect
        with thread_errors(self.id):
            messages = await routes.messages(runtime, self.id)
            if before is not None:
                if all(message["info"]["id"] != before for message in messages):
                    raise ValueError(f"thread {self.id} has no turn {before!r}")
            elif dialect.is_busy((await routes.statuses(runtime)).get(self.id, {"type": "idle"})):
                raise busy(self.id, "fork it when the turn has ended, or give before=")
            dialect.check_fork(self.settings, self._own_rules(), messages, before)
            session = await routes.fork(runtime, self.id, json={"messageID": before} if before else {})
        settings = evolve(self.settings, key=None, forked_from=self.id)
        await dialect.mark_fork(runtime, session["id"], settings.metadata())
        session["permission"] = [*self._own_rules(), *dialect.session_body(settings.allowed_tools)["permission"]]
        toolbox = await self.toolbox.fork(session["id"], session["permission"])
        fork = ThreadSession(runtime, dialect, session, toolbox, self.decider._asdict())
        fork.settings, fork.knows_mode = settings, self.knows_mode
        return fork

    async def archive(self, archived: bool) -> None:
        moment = time.time_ns() // 10**6 if archived else self.dialect.unarchived
        with thread_errors(self.id):
            self.session = await routes.update_session(self.runtime, self.id, json={"time": {"archived": moment}})

    async def delete(self, *, with_forks: bool) -> None:
        with thread_errors(self.id):
            forks = (
                await self.dialect.forks_of(self.runtime, self.id) if with_forks or self.dialect.deletes_forks else []
            )
            if forks and not with_forks:
                raise UnsupportedError(
                    f"this server would delete the forks of thread {self.id} with it ({', '.join(forks)}): "
                    "pass with_forks=True to do so, or archive() the thread"
                )
            for id in reversed([self.id, *forks]):
                await RunQueue.of(self.runtime).interrupt(id, "the thread was deleted")
                await self._abort(id)  # OpenCode would let the turn run on
                await routes.delete_session(self.runtime, id)
