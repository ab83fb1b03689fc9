"""Python tools on OpenCode: one MCP entry for each thread, connected only while it runs.

OpenCode reads an entry's tools once, and reading them again cuts the calls in progress, so threads cannot share one.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._values.tool_names import CALL_TIMEOUT_MS, CLIENT, Statuses, slot_in
from ..message_api import routes
from ..tool_entries import ToolEntries


class OpenCodeTools(ToolEntries):
    one_entry = False

    def requested_tool(self, request: Mapping[str, Any]) -> object:
        return request.get("permission")

    async def find_slot(self, session_id: str) -> str | None:
        session = await routes.session(self._runtime, session_id)
        return slot_in(session.get("permission"))

    async def register(self, statuses: Statuses) -> None:
        """Leave an entry with no tools, which other clients can connect to learn whether this one lives."""
        if self._host.name not in statuses:
            statuses.update(await self._add(self._host.name, enabled=False))

    async def unregister(self) -> None:
        """There is no route that removes an entry. A disconnected one is inert, and only in memory."""

    async def show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        entry = f"{self._host.name}_{slot}"
        if changed or (await routes.mcp_status(self._runtime)).get(entry, {}).get("status") != "connected":
            status = (await self._add(entry, enabled=True))[entry]
            if status["status"] != "connected":  # Defect: a failed connection is a 200.
                raise self._host.unreachable(status.get("error", status["status"]))

    async def hide(self, slot: str) -> None:
        entry = f"{self._host.name}_{slot}"
        await routes.disconnect_mcp(self._runtime, entry)

    async def sweep(self, statuses: Statuses) -> None:
        """Disconnect what crashed clients left, since their threads would still be offered those tools."""
        connected = [entry for entry, status in statuses.items() if status["status"] == "connected"]
        for client in filter(CLIENT.fullmatch, statuses.keys() - {self._host.name}):
            entries = [entry for entry in connected if entry.startswith(f"{client}_")]
            if entries and not await self._lives(client):
                for entry in entries:
                    await routes.disconnect_mcp(self._runtime, entry)

    async def _lives(self, client: str) -> bool:
        await routes.connect_mcp(self._runtime, client)
        status = (await routes.mcp_status(self._runtime)).get(client, {}).get("status")
        await routes.disconnect_mcp(self._runtime, client)
        return bool(status != "failed")

    async def _add(self, entry: str, *, enabled: bool) -> Statuses:
        url, secret = self._host.address(entry)
        config = {
            "type": "remote",
            "url": url,
            "oauth": False,
            "enabled": enabled,
            "timeout": CALL_TIMEOUT_MS,
            "headers": {"Authorization": f"Bearer {secret}"},
        }
        statuses: Statuses = await routes.add_mcp(self._runtime, json={"name": entry, "config": config})
        return statuses
