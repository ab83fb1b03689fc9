"""What one client lends to one project: its tool endpoint, and the tools of the runs in progress."""

from __future__ import annotations

import atexit
import os
import threading
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import TYPE_CHECKING
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from ..._backends import backend_of
from ..._backends.message_api import routes
from ..._core.io import drive
from ..._core.sources import SOURCES
from ..._core.waiting import SharedRequest
from ..._values.tool_names import CLIENT, Statuses, new_client
from ...errors import NetworkError, OpenCorvusError, UnsupportedError
from .._execute import log
from .fixed_entry import FixedEntry
from .listings import Listings
from .mcp_protocol import Offer, definitions

if TYPE_CHECKING:
    from ..._backends.interface import Backend
    from ..._runtime import Runtime
    from .mcp_server import Endpoint

Offers = Mapping[str, Offer]
Pause = Callable[[float], Awaitable[None]]

_POLL = 0.5


def listen_address(runtime: Runtime) -> tuple[str, int]:
    """Where the tool endpoint listens. Raises if the server would have no way to reach it."""
    if runtime.options.tool_url is None:
        if not runtime.settings.is_loopback:
            raise UnsupportedError(
                f"the server at {runtime.settings.base_url} is on another machine, so it cannot call Python tools on "
                "this one's loopback address: give the client tool_url=, the URL at which the server reaches "
                "this process"
            )
        return runtime.options.tool_bind or ("127.0.0.1", 0)
    url = urlsplit(runtime.options.tool_url)
    if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment or "@" in url.netloc:
        raise ValueError("tool_url must be an http(s) URL with no credentials or query, as in http://10.0.0.5:8765")
    if runtime.options.tool_bind:
        return runtime.options.tool_bind
    if url.port is None or url.scheme == "https":
        raise ValueError("give tool_bind=(host, port) too: the local address to which tool_url is forwarded")
    return url.hostname, url.port


class ToolHost:
    """Keeps a project's server in step with the tools that this client's runs offer."""

    def __init__(self, backend: Backend) -> None:
        self.runtime = runtime = backend.runtime
        self._fixed = FixedEntry.of(runtime.owners_folder)
        self.is_fixed = self._fixed is not None
        self.name = self._fixed.name if self._fixed else SOURCES.make_id("client", new_client())
        self.dialect = backend.tool_entries(self)
        self.endpoint: Endpoint | None = None
        self.listings = Listings()
        self._knows_server = False
        self._lent: dict[str, list[Offers]] = {}  # by slot; a queued run can start before the last one has closed
        self._slot_locks: WeakValueDictionary[str, AbstractAsyncContextManager[object]] = WeakValueDictionary()
        self._lock = runtime.io.lock()
        self._making_locks = threading.Lock()
        self._statuses = SharedRequest[Statuses](runtime.io)

    @staticmethod
    async def of(runtime: Runtime) -> ToolHost:
        backend = await backend_of(runtime)
        return runtime.per_identity("tool host", lambda: ToolHost(backend))

    def offers(self, slot: str) -> Offers:
        return {name: offer for offers in self._lent.get(slot, ()) for name, offer in offers.items()}

    def all_offers(self) -> Offers:
        return {f"{slot}_{name}": offer for slot in list(self._lent) for name, offer in self.offers(slot).items()}

    def address(self, entry: str) -> tuple[str, str]:
        """The URL and the secret that the server needs for an MCP entry."""
        assert self.endpoint
        return f"{(self.runtime.options.tool_url or self.endpoint.url).rstrip('/')}/{entry}", self.endpoint.secret

    def unreachable(self, reason: object) -> NetworkError:
        return NetworkError(
            f"the server cannot reach this process's Python tools at {self.address('')[0]} ({reason}); "
            "if it runs in a container or behind a tunnel, set the client's tool_url= and tool_bind="
        )

    @property
    def has_runs(self) -> bool:
        return self.listings.has_runs

    async def lend(self, session_id: str, slot: str, offers: Offers, agent: str | None, pause: Pause | None) -> None:
        """Clear away what crashed clients left, and put a run's tools on offer.

        `pause` waits a little, or raises if the run must stop. A run that only watches a turn has none.
        """
        longest_wait = SOURCES.timing.tool_registration
        give_up_at = time.monotonic() + longest_wait
        while not await self._admit(session_id, slot, offers, agent):
            if pause is None:
                return log.warning("this server cannot give Python tools to a turn that is already running")
            if time.monotonic() > give_up_at:
                raise UnsupportedError(
                    "this server cannot take new Python tools without failing the project's running turns, and those "
                    f"went on for {longest_wait:g} s: start the run with tools first, or when they have ended"
                )
            await pause(_POLL)
        if offers and (endpoint := self.endpoint):
            async with self._changing(slot):
                before = definitions(self.offers(slot))
                self._lent[slot] = [*self._lent.get(slot, ()), offers]
                if not self.dialect.one_entry:
                    endpoint.routes[f"{self.name}_{slot}"] = partial(self.offers, slot)
                await self.dialect.show(slot, agent, changed=definitions(self.offers(slot)) != before)

    async def _admit(self, session_id: str, slot: str, offers: Offers, agent: str | None) -> bool:
        """Count a run as under way, unless the server cannot take its tools yet."""
        statuses = await self._statuses.get(self._sweep)
        tools = {tool["name"]: tool for tool in definitions({f"{slot}_{name}": each for name, each in offers.items()})}
        async with self._lock:
            if offers:
                await self._learn_server()
                self.endpoint = self.endpoint or self._open()
                if self.dialect.steady_lists and self.listings.would_hide(session_id, tools):
                    return False
                if not await self.dialect.make_ready(statuses, agent):
                    return False
            self.listings.begin(id(offers), session_id, tools)
            return True

    async def _learn_server(self) -> None:
        if not self._knows_server:
            self.dialect, self._knows_server = await self.dialect.for_this_release(), True

    async def take_back(self, slot: str, offers: Offers) -> None:
        async with self._changing(slot):
            if others := [lent for lent in self._lent.get(slot, ()) if lent is not offers]:
                self._lent[slot] = others
            elif self._lent.pop(slot, None):
                if self.endpoint:
                    self.endpoint.routes.pop(f"{self.name}_{slot}", None)
                await _tidy(self.dialect.hide(slot))

    async def _sweep(self) -> Statuses:
        async with self._lock:
            statuses: Statuses = await routes.mcp_status(self.runtime)
            if any(map(CLIENT.fullmatch, statuses)):
                await self._learn_server()
            await _tidy(self.dialect.sweep(statuses))
            return statuses

    def _open(self) -> Endpoint:
        from .mcp_server import Endpoint

        address = listen_address(self.runtime)

        def listen() -> Endpoint:
            try:
                endpoint = Endpoint(*address, resources=self.dialect.one_entry)
            except OSError as error:
                raise NetworkError(f"cannot listen for tool calls on {address}: {error}; set tool_bind=") from error
            self.runtime.on_close(partial(self.runtime.io.offload, endpoint.close))  # the client's projects share it
            return endpoint

        endpoint: Endpoint = (
            self._fixed.endpoint if self._fixed else self.runtime.per_client(("tool endpoint", address), listen)
        )
        self.runtime.on_leaving_project(self._close)
        if not self.runtime.io.is_async:
            atexit.register(self._at_exit, os.getpid())
        if self._fixed:
            self._fixed.sources.add(self.all_offers)
        else:
            endpoint.routes[self.name] = self.all_offers if self.dialect.one_entry else dict
        if self.dialect.steady_lists:
            endpoint.listings[self.name] = self.listings.listed
        return endpoint

    def _at_exit(self, pid: int) -> None:
        """A script that forgets to close its client must not leave a dead entry."""
        if pid == os.getpid():
            drive(_tidy(self.dialect.unregister()))

    async def _close(self) -> None:
        atexit.unregister(self._at_exit)
        async with self._lock:
            if self.endpoint is None:
                return
            for slot in list(self._lent):
                for offers in self._lent.get(slot, ()):
                    next(iter(offers.values())).calls.cancel()
                    await self.take_back(slot, offers)
            await _tidy(self.dialect.unregister())
            if self._fixed:
                self._fixed.sources.discard(self.all_offers)
            else:
                self.endpoint.routes.pop(self.name, None)
            self.endpoint.listings.pop(self.name, None)
            self.endpoint = None

    def _changing(self, slot: str) -> AbstractAsyncContextManager[object]:
        """One change to a slot at a time, while other slots go on."""
        with self._making_locks:
            return self._slot_locks.setdefault(slot, self.runtime.io.lock())


async def _tidy(work: Awaitable[None]) -> None:
    """Tidying up must not fail a run, nor hide the error that ended one."""
    try:
        await work
    except OpenCorvusError as error:
        log.info("could not tidy the server's tool entries: %s", error)
