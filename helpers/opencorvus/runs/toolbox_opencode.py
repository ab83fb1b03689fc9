"""Python tools on OpenCode: one MCP entry for each thread, connected only while it runs.

OpenCode reads an entry's tools once, and reading them again cuts the calls in progress, so threads cannot share one.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from .toolbox_names import CALL_TIMEOUT_MS, CLIENT, Statuses, new_slot, rules_for, slot_in

if TYPE_CHECKING:
    from .toolbox_host import ToolHost


class OpenCodeTools:
    one_entry = False

    def __init__(self, host: ToolHost) -> None:
        self._host = host
        self._request = host.core.request

    def requested_tool(self, request: Mapping[str, Any]) -> object:
        return request.get("permission")

    async def find_slot(self, session_id: str) -> str | None:
        session = await self._request("GET", f"/session/{quote(session_id, safe='')}")
        return slot_in(session.get("permission"))

    async def restrict_fork(self, session_id: str, rules: Iterable[Mapping[str, str]]) -> str:
        # Defect: a fork loses its session's rules.
        slot = new_slot()
        change = {"permission": [*rules, *rules_for(slot)]}
        await self._request("PATCH", f"/session/{quote(session_id, safe='')}", json=change)
        return slot

    async def register(self, statuses: Statuses) -> None:
        """Leave an entry with no tools, which other clients can connect to learn whether this one lives."""
        if self._host.name not in statuses:
            statuses.update(await self._add(self._host.name, enabled=False))

    async def unregister(self) -> None:
        """There is no route that removes an entry. A disconnected one is inert, and only in memory."""

    async def show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        assert self._host.endpoint
        entry = f"{self._host.name}_{slot}"
        self._host.endpoint.routes[entry] = partial(self._host.offers, slot)
        if changed or (await self._request("GET", "/mcp")).get(entry, {}).get("status") != "connected":
            status = (await self._add(entry, enabled=True))[entry]
            if status["status"] != "connected":  # Defect: a failed connection is a 200.
                raise self._host.unreachable(status.get("error", status["status"]))

    async def hide(self, slot: str) -> None:
        assert self._host.endpoint
        entry = f"{self._host.name}_{slot}"
        self._host.endpoint.routes.pop(entry, None)
        await self._request("POST", f"/mcp/{entry}/disconnect")

    async def sweep(self, statuses: Statuses) -> None:
        """Disconnect what crashed clients left, since their threads would still be offered those tools."""
        connected = [entry for entry, status in statuses.items() if status["status"] == "connected"]
        for client in filter(CLIENT.fullmatch, statuses.keys() - {self._host.name}):
            entries = [entry for entry in connected if entry.startswith(f"{client}_")]
            if entries and not await self._lives(client):
                for entry in entries:
                    await self._request("POST", f"/mcp/{entry}/disconnect")

    async def _lives(self, client: str) -> bool:
        await self._request("POST", f"/mcp/{client}/connect")
        status = (await self._request("GET", "/mcp")).get(client, {}).get("status")
        await self._request("POST", f"/mcp/{client}/disconnect")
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
        statuses: Statuses = await self._request("POST", "/mcp", json={"name": entry, "config": config})
        return statuses
