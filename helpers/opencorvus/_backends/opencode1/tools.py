"""Python tools on OpenCode 1. Each thread has its own MCP entry, which is connected only while the thread runs.

OpenCode reads an entry's tools once, and reading them again ends the calls in progress, so threads cannot share one.
"""

from __future__ import annotations

from functools import partial

from ..._values.tool_names import CLIENT
from ..message_api import routes
from ..message_api.tools import CALL_TIMEOUT_MS, McpStatuses, MessageApiTools, log_failure
from ..tool_entries import RunTools
from ..values import ServerRequest


class OpenCodeTools(MessageApiTools):
    """No route removes an entry. That does no harm, because a disconnected entry is unused and is only in memory."""

    def _requested_tool(self, request: ServerRequest) -> str:
        return request.permission

    async def _admit(self, run: RunTools, statuses: McpStatuses) -> bool:
        if run.offers:
            # The client has one entry without tools. Other clients connect it to learn whether this client is alive.
            if not self._is_open:
                self._open(resources=False)
                self._endpoint.publish(self._client_name, dict)
            if self._client_name not in statuses:
                statuses.update(await self._add(self._client_name, enabled=False))
        return True

    async def _show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        entry = f"{self._client_name}_{slot}"
        self._endpoint.publish(entry, partial(self._offers_in, slot))
        if changed or (await routes.mcp_status(self._runtime)).get(entry, {}).get("status") != "connected":
            status = (await self._add(entry, enabled=True))[entry]
            if status["status"] != "connected":  # Defect: the server answers 200 when the connection has failed.
                raise self._endpoint.unreachable(status.get("error", status["status"]))

    async def _hide(self, slot: str) -> None:
        entry = f"{self._client_name}_{slot}"
        self._endpoint.unpublish(entry)
        await routes.disconnect_mcp(self._runtime, entry)

    async def _remove_stale_entries(self, statuses: McpStatuses) -> None:
        await log_failure(self._disconnect_crashed_clients(statuses))

    async def _disconnect_crashed_clients(self, statuses: McpStatuses) -> None:
        """Disconnect the entries of crashed clients, because their threads would still be offered those tools."""
        connected = [entry for entry, status in statuses.items() if status["status"] == "connected"]
        for client in filter(CLIENT.fullmatch, statuses.keys() - {self._client_name}):
            entries = [entry for entry in connected if entry.startswith(f"{client}_")]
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
