"""Holds a thread's Python tools, and offers them to the server for the length of a run."""

from __future__ import annotations

import time
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from ..._backends import backend_of
from ..._backends.tool_entries import RunTools, ToolEntries
from ..._core.sources import SOURCES
from ..._values.attachments import TextPart
from ..._values.tool_names import MAX_LOCAL_NAME, NO_SLOT, new_slot
from ...errors import UnsupportedError
from .._execute import Calls, log
from .._tool import Tool, by_name
from .host import ToolHost, listen_address
from .mcp_protocol import Offer, definitions

if TYPE_CHECKING:
    from ..._backends.values import ServerRequest
    from ..._runtime import Runtime

Functions = Iterable[Callable[..., Any]]
Pause = Callable[[float], Awaitable[None]]

_RETRY_SECONDS = 0.5


class ThreadTools:
    """Holds the tools of one thread. A change takes effect at the next run.

    The thread's slot is the code that marks the names of its tools on the server. `_values.tool_names` explains it.
    """

    def __init__(self, runtime: Runtime, tools: Functions = ()) -> None:
        self._runtime = runtime
        self._tools = self._joined({}, tools)
        self._session_id = ""
        self._slot: str | None = None

    @property
    def tools(self) -> tuple[Tool[..., Any], ...]:
        return tuple(self._tools.values())

    async def reserve_slot(self) -> str:
        """Return the slot with which to create the session. Raise if the server could not reach the tools."""
        if self._tools:
            await self._check_reachable()
        self._slot = self._slot or SOURCES.make_id("slot", new_slot())
        return self._slot

    async def bind(self, session_id: str, slot: str | None) -> None:
        """Attach the tools to a new or resumed session. `slot` is the one that the server reported, if any."""
        self._session_id, self._slot = session_id, slot or self._slot
        if self._tools:
            await self._reserved_slot()

    def for_fork(self, session_id: str, slot: str | None) -> ThreadTools:
        """Return the same tools for a fork that was just made with this slot."""
        fork = ThreadTools(self._runtime, self.tools)
        fork._session_id, fork._slot = session_id, slot
        return fork

    async def add(self, tools: Functions) -> None:
        """Add all of the tools, or raise and add none."""
        added = self._joined({}, tools)
        if added:
            await self._reserved_slot()
        self._tools = self._joined(self._tools, added.values())

    def remove(self, tools: Iterable[Callable[..., Any] | str]) -> None:
        """Remove all of the tools, each given as itself or by name, or raise and remove none."""
        if isinstance(tools, str) or callable(tools):
            raise TypeError("tools are given as a list, such as [search]")
        names = {self._name_of(item) for item in tools}
        self._tools = {name: tool for name, tool in self._tools.items() if name not in names}

    async def serve(
        self, extra: Functions, *, agent: str | None, pause: Pause | None, warn: Callable[[str], None]
    ) -> ToolLease:
        """Get the server ready for a prompt to `agent`, and offer it the tools.

        Args:
            extra: The tool that collects this run's output, if there is one.
            pause: A function that waits, or raises if the run must stop. A run that only watches a turn has none.
            warn: A function that gives the run's caller a warning.
        """
        try:
            tools = self._joined(self._tools, extra)
            slot = await self._reserved_slot() if tools else self._slot or NO_SLOT
        except UnsupportedError as error:  # The thread's own tools were checked when they were added.
            raise UnsupportedError(f"on this server output= needs a Python tool, and {error}") from None
        lease = ToolLease(self._runtime, await self._entries(), self._session_id, slot, agent, tools, pause, warn)
        try:
            await lease.open()
        except BaseException:
            await lease.close()
            raise
        return lease

    async def _entries(self) -> ToolEntries:
        runtime, backend = self._runtime, await backend_of(self._runtime)
        return runtime.per_identity("tool entries", lambda: backend.tool_entries(ToolHost(runtime)))

    def _name_of(self, item: Callable[..., Any] | str) -> str:
        name = item.name if isinstance(item, Tool) else item
        for tool in self._tools.values():
            if name in (tool.name, tool.function):
                return tool.name
        raise ValueError(f"this thread has no tool {item!r}; it has {sorted(self._tools)}")

    def _joined(self, tools: Mapping[str, Tool[..., Any]], more: Functions) -> dict[str, Tool[..., Any]]:
        if more in ((), []):
            return dict(tools)
        joined = by_name([*tools.values(), *by_name(more).values()])
        for name in joined:
            if len(name) > MAX_LOCAL_NAME:
                raise ValueError(f"a thread's tool has a name of at most {MAX_LOCAL_NAME} characters: rename {name!r}")
        if joined and self._runtime.options.tool_url:
            listen_address(self._runtime)  # This raises if the URL cannot work.
        return joined

    async def _check_reachable(self) -> None:
        if (await self._entries()).needs_port:
            listen_address(self._runtime)

    async def _reserved_slot(self) -> str:
        await self._check_reachable()
        if self._slot is None:
            entries = await self._entries()
            self._slot = await entries.find_slot(self._session_id)
        if self._slot is None:
            raise UnsupportedError(
                f"session {self._session_id} cannot have Python tools, because this SDK did not make it and it has "
                "no rules that keep them to itself: use a thread from client.threads.start()"
            )
        return self._slot


class ToolLease:
    """Keeps the tools of one run on offer, from `open()` until `close()`."""

    def __init__(
        self,
        runtime: Runtime,
        entries: ToolEntries,
        session_id: str,
        slot: str,
        agent: str | None,
        tools: Mapping[str, Tool[..., Any]],
        pause: Pause | None,
        warn: Callable[[str], None],
    ) -> None:
        self._entries = entries
        self._calls: Calls | None = None
        self.offers: dict[str, Offer] = {}
        described = {}
        if tools:
            self._calls = calls = Calls(is_async=runtime.io.is_async)

            def image_obstacle() -> str | None:
                return calls.wait_for(entries.image_obstacle(session_id))

            def may_call(name: str, request_meta: dict[str, object]) -> bool:
                return calls.wait_for(entries.may_call(self._run, name, request_meta))

            self.offers = {
                name: Offer(tool, calls, image_obstacle, partial(may_call, name))
                for name, tool in sorted(tools.items())
            }
            described = {each["name"]: each for each in definitions(self.offers)}
        self._run = RunTools(session_id, slot, agent, self.offers, described, self._cancel_calls, pause, warn)

    async def open(self) -> None:
        """Offer the tools. If the server cannot take them yet, wait and try again."""
        longest_wait = SOURCES.timing.tool_registration
        give_up_at = time.monotonic() + longest_wait
        while not await self._entries.offer(self._run):
            if self._run.pause is None:
                return log.warning("this server cannot give Python tools to a turn that is already running")
            if time.monotonic() > give_up_at:
                raise UnsupportedError(
                    "this server cannot take new Python tools without failing the project's running turns, and those "
                    f"went on for {longest_wait:g} s: start the run with tools first, or when they have ended"
                )
            await self._run.pause(_RETRY_SECONDS)

    def wire_name(self, name: str) -> str:
        """Return the name under which the model sees a tool."""
        return self._entries.wire_name(self._run, name)

    def notes(self) -> list[TextPart]:
        """Return the parts that each of the run's prompts needs so that the model finds the tools."""
        return self._entries.notes(self._run) if self.offers else []

    def owns(self, request: ServerRequest) -> bool:
        """Return True if an approval is for one of this run's own tools."""
        return self._entries.owns(self._run, request)

    def refuse(self) -> None:
        """Start no more calls. The server can reach the tools even while an abort cannot reach the server."""
        if self._calls and not self._entries.shares_calls(self._run):
            self._calls.refuse()

    async def close(self) -> None:
        """Withdraw the tools, and cancel the async ones that are still running."""
        await self._entries.withdraw(self._run)

    def _cancel_calls(self) -> None:
        if self._calls:
            self._calls.cancel()
