"""What this process knows about a thread, and the checks that each of its runs makes."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any

from attrs import evolve

from .._backends.asking import Subject
from .._permissions.asking import check_asks
from .._permissions.decision import Permissions
from .._policy.policy import also_hiding
from ..errors import NotFoundError, ThreadNotFoundError, UnsupportedError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._backends.values import StoredThread
    from .._values.thread_settings import ThreadSettings
    from ..tools._host.thread_tools import ThreadTools


@contextmanager
def thread_errors(thread_id: str) -> Iterator[None]:
    """Make a 404 say that the thread is what is missing."""
    try:
        yield
    except ThreadNotFoundError:
        raise
    except NotFoundError as error:
        if error.name in ("LocationNotFoundError", "ModelNotFoundError"):  # These errors name what is missing.
            raise
        facts = {name: getattr(error, name) for name in ("status_code", "name", "message", "body", "request_id")}
        raise ThreadNotFoundError(f"this project has no thread {thread_id!r}", **facts) from error


async def check_mode(backend: Backend, mode: str | None) -> None:
    """Raise for an unknown mode. The servers would answer the prompt with an error that gives no reason."""
    if mode is not None and mode not in (modes := await backend.modes()):
        raise UnsupportedError(f"this server has no mode {mode!r}; it has {', '.join(modes)}")


class ThreadState:
    """One session, with the settings, handlers and Python tools that this process gives it.

    Args:
        knows_mode: Whether `settings.mode` is the mode to use. Otherwise the thread stays in the mode of its last turn.
        is_new: Whether this process has just made the session.
        env: The variables of its commands. They are never stored.
        waived: The hooks that the thread may run without, although it was once given them.

    Attributes:
        surely_asks: Whether the last check of the rules left no doubt that the server asks for approvals.
        untracked: Why the files could not be recorded around a turn, if they could not.
    """

    def __init__(
        self,
        backend: Backend,
        stored: StoredThread,
        settings: ThreadSettings,
        tools: ThreadTools,
        permissions: Permissions,
        *,
        knows_mode: bool,
        is_new: bool = False,
        waived: frozenset[str] = frozenset(),
        env: Mapping[str, str | None] | None = None,
        stall_timeout: float | None = None,
    ) -> None:
        self.backend = backend
        self.runtime = backend.runtime
        self.id = stored.id
        self.stored = stored
        self.settings = settings
        self.tools = tools
        self.permissions = permissions._replace(policy=also_hiding(permissions.policy, settings.guards.hide))
        self.waived = waived
        self.env = dict(env or {})
        self.stall_timeout = stall_timeout
        self.surely_asks = False
        self.untracked: str | None = None
        self._knows_mode = knows_mode
        self._is_new = is_new
        self._checked_prompt: str | None = None

    def errors(self) -> AbstractContextManager[None]:
        return thread_errors(self.id)

    def run_options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """A run's options, with the thread's defaults for those that it was not given."""
        defaults = {"model": self.settings.model, "stall_timeout": self.stall_timeout, **self.permissions._asdict()}
        options = defaults | {name: value for name, value in given.items() if value is not None}
        return options | {"policy": also_hiding(options["policy"], self.settings.guards.hide)}

    def subject(self) -> Subject:
        return Subject(self.settings.mode, self.id, checked_prompt=self._checked_prompt, is_new=self._is_new)

    async def check_folder(self) -> None:
        """Raise if the thread's folder is missing. The server is asked once, and only if this process cannot see it."""
        runtime, folder = self.runtime, self.stored.directory
        found: set[str] = runtime.per_client("folders that the server has", set)
        if runtime.settings.is_loopback:
            # The server spells paths in UTF-8, whatever the locale of this process is.
            folder = os.fsdecode(folder.encode(errors="surrogateescape"))
        if not (folder in found or (runtime.settings.is_loopback and os.path.isdir(folder))):
            await self.backend.on(runtime.with_options(directory=folder)).check_directory()
            found.add(folder)

    async def check_rules(self, permissions: Permissions, warn: Callable[[str], object]) -> None:
        """Raise if the server would not ask for what the user expects it to."""
        await self.recall_mode()
        self.surely_asks = await check_asks(self.backend, permissions, self.subject(), warn)

    def note_prompt(self, prompt_id: str) -> None:
        """Record that this prompt was sent after `check_rules` had passed."""
        self._checked_prompt, self._is_new = prompt_id, False

    async def recall_mode(self) -> None:
        """Have a thread that was resumed stay in the mode of its last turn."""
        if not self._knows_mode:
            with self.errors():
                mode = await self.backend.last_mode(self.id, self.settings.mode)
            if mode and mode in await self.backend.modes():
                self.settings = evolve(self.settings, mode=mode)
            self._knows_mode = True

    async def set_mode(self, mode: str) -> None:
        await check_mode(self.backend, mode)
        self.settings, self._knows_mode = evolve(self.settings, mode=mode), True

    def for_fork(self, fork: StoredThread, settings: ThreadSettings) -> ThreadState:
        """Return the state of a new fork, which gets this thread's handlers and Python tools."""
        return ThreadState(
            self.backend,
            fork,
            settings,
            self.tools.for_fork(fork.id, fork.tool_slot),
            self.permissions,
            knows_mode=self._knows_mode,
            waived=self.waived,
            env=self.env,
            stall_timeout=self.stall_timeout,
        )
