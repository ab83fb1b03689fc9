"""Python tools on OpenCode 1. Each running thread has an MCP entry to itself, which is connected only while it runs.

OpenCode reads an entry's tools once, and reading them again ends the calls in progress, so threads cannot share one.
"""

from __future__ import annotations

from collections.abc import Mapping
from itertools import count
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.tool_names import CLIENT, further_entry, is_further_entry
from ..mcp_warnings import warn_of_missing_tools
from ..message_api import routes
from ..message_api.tools import CALL_TIMEOUT_MS, McpStatuses, MessageApiTools, log_failure
from ..tool_entries import OfferedTool, RunTools, ToolEndpoint
from ..values import ServerRequest
from .reopening import read_or_reopen

if TYPE_CHECKING:
    from ..._runtime import Runtime

_STOP_CHECK_SECONDS = 0.1


class OpenCodeTools(MessageApiTools):
    """No route removes an entry, so a run takes one that an earlier run has left, if there is one."""

    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint) -> None:
        super().__init__(runtime, endpoint)
        self._slots_by_entry: dict[str, str] = {}
        self._servers_have_started = False

    def _requested_tool(self, request: ServerRequest) -> str:
        return request.permission

    async def _statuses_for(self, run: RunTools) -> McpStatuses:
        """Return the statuses. The first reply comes only when every configured MCP server has started or failed.

        That request is made in the background, so that a run can stop without breaking its connection.
        """
        if self._servers_have_started or run.pause is None:
            return await super()._statuses_for(run)
        outcomes: list[McpStatuses | Exception] = []

        async def read() -> None:
            try:
                outcomes.append(await self._statuses.get(self._read_and_clean_entries))
            except Exception as error:
                outcomes.append(error)

        job = self._runtime.io.spawn(read(), "opencorvus-request")
        while not await job.join(_STOP_CHECK_SECONDS):
            await run.pause(0)
        if isinstance(outcome := outcomes[0], Exception):
            raise outcome
        self._servers_have_started = True
        return outcome

    async def _read_entries(self) -> McpStatuses:
        patient = self._runtime.with_options(timeout=SOURCES.timing.mcp_start)
        runtime = self._runtime if self._servers_have_started else patient
        statuses: McpStatuses = await read_or_reopen(self._runtime, lambda: routes.mcp_status(runtime))
        return statuses

    async def _admit(self, run: RunTools, statuses: McpStatuses) -> bool:
        if run.pause:
            warn_of_missing_tools(run, statuses)
        if run.offers:
            # The client has one entry without tools. Other clients connect it to learn whether this client is alive.
            if not self._is_open:
                self._open(resources=False)
                self._endpoint.publish(self._client_name, dict)
            if self._client_name not in statuses:
                statuses.update(await self._add(self._client_name, enabled=False))
        return True

    async def _show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        def offers() -> Mapping[str, OfferedTool]:
            return {f"{slot}_{name}": offer for name, offer in self._offers_in(slot).items()}

        entry = self._entry_for(slot)
        self._endpoint.publish(entry, offers)
        if changed or (await routes.mcp_status(self._runtime)).get(entry, {}).get("status") != "connected":
            status = (await self._add(entry, enabled=True))[entry]
            if status["status"] != "connected":  # Defect: the server answers 200 when the connection has failed.
                raise self._endpoint.unreachable(status.get("error", status["status"]))

    async def _hide(self, slot: str) -> None:
        entry = self._entry_for(slot)
        self._endpoint.unpublish(entry)
        try:
            await routes.disconnect_mcp(self._runtime, entry)
        finally:
            del self._slots_by_entry[entry]

    def _entry_for(self, slot: str) -> str:
        """Return the entry that a slot has, or else give it the first one that is free."""
        taken = [entry for entry, holder in self._slots_by_entry.copy().items() if holder == slot]
        names = (further_entry(self._client_name, number) for number in count(1))
        return (
            taken[0] if taken else next(name for name in names if self._slots_by_entry.setdefault(name, slot) == slot)
        )

    async def _remove_stale_entries(self, statuses: McpStatuses) -> None:
        await log_failure(self._disconnect_crashed_clients(statuses))

    async def _disconnect_crashed_clients(self, statuses: McpStatuses) -> None:
        """Disconnect the entries of crashed clients, because their threads would still be offered those tools."""
        connected = [entry for entry, status in statuses.items() if status["status"] == "connected"]
        for client in filter(CLIENT.fullmatch, statuses.keys() - {self._client_name}):
            entries = [entry for entry in connected if is_further_entry(entry, client)]
            if entries and not await self._is_alive(client):
                for entry in entries:
                    await routes.disconnect_mcp(self._runtime, entry)

    async def _is_alive(self, client: str) -> bool:
        await routes.connect_mcp(self._runtime, client)
        status = (await routes.mcp_status(self._runtime)).get(client, {}).get("status")
        await routes.disconnect_mcp(self._runtime, client)
        return bool(status != "failed")

    async def _add(self, entry: str, *, enabled: bool) -> McpStatuses:
        url, secret = self._endpoint.address(entry)
        config = {
            "type": "remote",
            "url": url,
            "oauth": False,
            "enabled": enabled,
            "timeout": CALL_TIMEOUT_MS,
            "headers": {"Authorization": f"Bearer {secret}"},
        }
        statuses: McpStatuses = await routes.add_mcp(self._runtime, json={"name": entry, "config": config})
        return statuses
