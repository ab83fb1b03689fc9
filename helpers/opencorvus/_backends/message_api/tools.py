"""What the tool strategies of OpenCode 1 and OpenCorvus have in common.

Neither server tells a tool which session called it, so each tool's name contains its thread's slot. Both servers keep
the MCP entries of a client that has crashed, so every run first removes such stale entries.
"""

from __future__ import annotations

import atexit
import logging
import os
import threading
from abc import abstractmethod
from collections.abc import Awaitable, Mapping
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from ..._core.io import drive
from ..._core.sources import SOURCES
from ..._core.waiting import SharedRequest
from ..._values.tool_names import NO_SLOT, local_name, new_client, shared_slot, slot_in, slot_of, wire_name
from ...errors import OpenCorvusError
from ..tool_entries import OfferedTool, RunTools, ToolEndpoint, ToolEntries
from . import routes

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.wire import Json
    from ..values import ServerRequest

# Both servers end a call after a minute or less unless they are told otherwise. This is the longest JavaScript timer.
CALL_TIMEOUT_MS = 2**31 - 1

McpStatuses = dict[str, dict[str, str]]
"""The reply of `mcp.status`, which has the status of each entry by its name."""

log = logging.getLogger("opencorvus.tools")


class MessageApiTools(ToolEntries):
    """Keeps track of the runs whose tools are on offer. A subclass makes the server's entries match them."""

    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint, client_name: str | None = None) -> None:
        self._runtime = runtime
        self._endpoint = endpoint
        self._client_name = client_name or SOURCES.make_id("client", new_client())
        self._is_open = False
        # A slot can have several runs, because a queued run can start before the previous one has closed.
        self._runs_by_slot: dict[str, list[RunTools]] = {}
        self._slot_locks: WeakValueDictionary[str, AbstractAsyncContextManager[object]] = WeakValueDictionary()
        self._making_locks = threading.Lock()
        self._lock = runtime.io.lock()
        self._statuses = SharedRequest[McpStatuses](runtime.io)

    async def find_slot(self, session_id: str) -> str | None:
        return slot_in((await routes.session(self._runtime, session_id)).get("permission"))

    async def offer(self, run: RunTools) -> bool:
        statuses = await self._statuses_for(run)
        async with self._lock:
            if not await self._admit(run, statuses):
                return False
        if run.offers and self._is_open:
            async with self._lock_for(slot := self._slot_of(run)):
                before = self._definitions_in(slot)
                self._runs_by_slot[slot] = [*self._runs_by_slot.get(slot, ()), run]
                await self._show(slot, run.agent, changed=self._definitions_in(slot) != before)
        return True

    async def withdraw(self, run: RunTools) -> None:
        if not run.offers:
            return
        if not self.shares_calls(run):
            run.cancel_calls()
        await self._runtime.io.shield(self._remove_run(run))
        if self._slot_of(run) not in self._runs_by_slot:  # No other fork can be waiting for these calls now.
            run.cancel_calls()

    def wire_name(self, run: RunTools, name: str) -> str:
        return wire_name(self._client_name, self._slot_of(run), name)

    def owns(self, run: RunTools, request: ServerRequest) -> bool:
        asked = self._requested_tool(request)
        if (slot := slot_of(asked)) is None or not self.shares_calls(run):
            return slot == run.slot  # Another client that follows the same turn may be the one that offers the tool.
        # A fork that has no slot also sees the same tool under its parent thread's name for it.
        own, called = run.offers.get(name := local_name(asked)), self._offers_in(slot).get(name)
        return bool(own and called and asked == wire_name(self._client_name, slot, name) and called.tool is own.tool)

    def shares_calls(self, run: RunTools) -> bool:
        return run.slot == NO_SLOT

    async def image_obstacle(self, session_id: str) -> str | None:
        try:
            info = (await routes.messages(self._runtime, session_id, limit=1))[0]["info"]
            names = info.get("model") or info  # A user's message has the names one level down.
            providers = {each["id"]: each for each in (await routes.providers(self._runtime))["providers"]}
            model = providers[names["providerID"]]["models"][names["modelID"]]
        except (OpenCorvusError, LookupError) as error:
            return f"the server did not say which model is at work ({error})"
        return self._image_obstacle_of(model)

    def _image_obstacle_of(self, model: Json) -> str | None:
        return None if model["capabilities"]["input"]["image"] else "its modalities on the server have no image input"

    # Each server implements these steps.

    @abstractmethod
    def _requested_tool(self, request: ServerRequest) -> str:
        """Return the wire name of the tool that an approval is for, or "" if it cannot be a Python tool."""

    @abstractmethod
    async def _remove_stale_entries(self, statuses: McpStatuses) -> None:
        """Remove or disconnect the entries of clients that have crashed. A failure to do so is only logged."""

    @abstractmethod
    async def _admit(self, run: RunTools, statuses: McpStatuses) -> bool:
        """Register the client if the run has tools. Return False if the server cannot take them yet."""

    @abstractmethod
    async def _show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        """Make the server see a slot's tools. `changed` says whether they differ from those that it saw before."""

    async def _hide(self, slot: str) -> None:
        """Undo `_show`, if the server would otherwise go on offering the slot's tools."""

    async def _unregister(self) -> None:
        """Remove the client's entry, if the server has a way to do so."""

    # Both servers share the rest.

    def _slot_of(self, run: RunTools) -> str:
        return run.slot or shared_slot(self._client_name, {name: offer.tool for name, offer in run.offers.items()})

    def _offers_in(self, slot: str) -> Mapping[str, OfferedTool]:
        return {name: offer for run in self._runs_by_slot.get(slot, ()) for name, offer in run.offers.items()}

    def _all_offers(self) -> Mapping[str, OfferedTool]:
        slots = list(self._runs_by_slot)
        return {f"{slot}_{name}": offer for slot in slots for name, offer in self._offers_in(slot).items()}

    def _definitions_in(self, slot: str) -> list[Json]:
        runs = self._runs_by_slot.get(slot, ())
        return list({name: each for run in runs for name, each in run.definitions.items()}.values())

    def _lock_for(self, slot: str) -> AbstractAsyncContextManager[object]:
        """Return the lock that allows one change to a slot at a time, without delaying other slots."""
        with self._making_locks:
            return self._slot_locks.setdefault(slot, self._runtime.io.lock())

    async def _statuses_for(self, run: RunTools) -> McpStatuses:
        return await self._statuses.get(self._read_and_clean_entries)

    async def _read_entries(self) -> McpStatuses:
        statuses: McpStatuses = await routes.mcp_status(self._runtime)
        return statuses

    async def _read_and_clean_entries(self) -> McpStatuses:
        async with self._lock:
            statuses = await self._read_entries()
            await self._remove_stale_entries(statuses)
            return statuses

    async def _remove_run(self, run: RunTools) -> None:
        async with self._lock_for(slot := self._slot_of(run)):
            if others := [each for each in self._runs_by_slot.get(slot, ()) if each is not run]:
                self._runs_by_slot[slot] = others
            elif self._runs_by_slot.pop(slot, None):
                await log_failure(self._hide(slot))

    def _open(self, *, resources: bool) -> None:
        """Start the endpoint, and arrange for the client's entries to be removed when it leaves the project."""
        self._endpoint.listen(resources=resources)
        self._runtime.on_leaving_project(self._close)
        if not self._runtime.io.is_async:
            atexit.register(self._at_exit, os.getpid())
        self._is_open = True

    def _at_exit(self, pid: int) -> None:
        """Remove the entry of a script that forgot to close its client."""
        if pid == os.getpid():
            drive(log_failure(self._unregister()))

    async def _close(self) -> None:
        atexit.unregister(self._at_exit)
        async with self._lock:
            if not self._is_open:
                return
            for run in [run for runs in list(self._runs_by_slot.values()) for run in runs]:
                run.cancel_calls()
                await self._remove_run(run)
            await log_failure(self._unregister())
            self._endpoint.unpublish(self._client_name)
            self._is_open = False


async def log_failure(cleanup: Awaitable[None]) -> None:
    """Run a cleanup and log its failure, because that must neither fail a run nor hide the error that ended one."""
    try:
        await cleanup
    except OpenCorvusError as error:
        log.info("could not clean up the server's tool entries: %s", error)
