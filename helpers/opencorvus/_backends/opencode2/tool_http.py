"""Has OpenCode 2 call Python tools over HTTP. A thread has an MCP entry while it runs."""

from __future__ import annotations

import logging
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.tool_names import CLIENT, is_further_entry, new_client
from ...errors import NotFoundError, OpenCorvusError
from . import routes

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.wire import Json
    from ..tool_entries import RunTools, ToolEndpoint

_LONGEST_TIMER_MS = 2**31 - 1

log = logging.getLogger("opencorvus.tools")


class HttpEntries:
    """The client also has one entry without tools. Other clients connect it to learn whether this client is alive."""

    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint) -> None:
        self._runtime = runtime
        self._endpoint = endpoint
        self._client = SOURCES.make_id("client", new_client())
        self._runs_by_slot: dict[str, list[RunTools]] = {}
        self._is_open = False

    async def add(self, run: RunTools, listed: list[Json], statuses: dict[str, str]) -> str | None:
        """Add an entry with these definitions of a run's tools. Return the reason if the server could not connect."""
        if not self._is_open:
            self._endpoint.listen(resources=False)
            self._runtime.on_leaving_project(self._close)
            self._is_open = True
        if self._client not in statuses:
            await self._put(self._client, disabled=True)
        # A slot can have several runs, because a queued run can start before the previous one has closed.
        self._runs_by_slot.setdefault(run.slot, []).append(run)
        entry = f"{self._client}_{run.slot}"
        self._endpoint.publish(entry, partial(self._offers_in, run.slot), lambda connection: listed)
        await self._put(entry, disabled=False)
        # Defect: the server answers 204 when the connection has failed.
        found = (each["status"] for each in await routes.mcp_status(self._runtime) if each["name"] == entry)
        status = next(found, {"status": "missing"})
        return None if status["status"] == "connected" else str(status.get("error", status["status"]))

    async def remove(self, run: RunTools) -> None:
        if run in (runs := self._runs_by_slot.get(run.slot, [])):
            runs.remove(run)
            if not runs:
                del self._runs_by_slot[run.slot]
                self._endpoint.unpublish(entry := f"{self._client}_{run.slot}")
                await self._delete(entry)

    async def statuses(self) -> dict[str, str]:
        return {each["name"]: each["status"]["status"] for each in await routes.mcp_status(self._runtime)}

    def other_clients_of(self, slot: str, statuses: dict[str, str]) -> list[str]:
        """Return the other clients that offer tools to a thread, or that did so when they crashed."""
        return [
            name for name in filter(CLIENT.fullmatch, statuses.keys() - {self._client}) if f"{name}_{slot}" in statuses
        ]

    async def remove_if_crashed(self, client: str) -> None:
        """Remove a crashed client's entries, because the model would be offered their tools in place of live ones."""
        with suppress(NotFoundError):  # Another client has removed them first.
            await routes.connect_mcp(self._runtime, client)
            statuses = await self.statuses()
            if statuses.get(client) != "failed":
                await routes.disconnect_mcp(self._runtime, client)
                return
            for entry in [*(name for name in statuses if is_further_entry(name, client)), client]:
                await self._delete(entry)

    def _offers_in(self, slot: str) -> dict[str, object]:
        return {name: offer for run in self._runs_by_slot.get(slot, [])[-1:] for name, offer in run.offers.items()}

    async def _put(self, entry: str, *, disabled: bool) -> None:
        url, secret = self._endpoint.address(entry)
        config = {
            "type": "remote",
            "url": url,
            "oauth": False,
            "codemode": False,
            "disabled": disabled,
            "timeout": {"execution": _LONGEST_TIMER_MS},
            "headers": {"Authorization": f"Bearer {secret}"},
        }
        await routes.add_mcp(self._runtime, entry, json={"config": config})

    async def _delete(self, entry: str) -> None:
        try:
            await routes.remove_mcp(self._runtime, entry)
        except OpenCorvusError as error:  # This must neither fail a run nor hide the error that ended one.
            log.info("could not clean up the server's tool entries: %s", error)

    async def _close(self) -> None:
        for run in [run for runs in list(self._runs_by_slot.values()) for run in runs]:
            run.cancel_calls()
            await self.remove(run)
        await self._delete(self._client)
        self._is_open = False
