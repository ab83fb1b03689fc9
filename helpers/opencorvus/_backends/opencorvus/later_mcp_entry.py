"""Adds and removes a client's MCP entry on the 0.1 line of OpenCorvus. This follows a reading of its source.

Each session connects to the client's one entry by itself, and a dead entry is skipped. But any change to a
project's settings fails the turns that are running there, so entries change only while no turn is running.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ..._values.tool_names import CLIENT
from ..launcher import is_running
from ..message_api import routes
from . import hidden_tools
from .mcp_entry import McpEntry

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.attachments import TextPart
    from ..._values.wire import Json
    from ..message_api.tools import McpStatuses
    from ..tool_entries import RunTools, ToolEndpoint
    from .tool_listings import Listings


class LaterMcpEntry(McpEntry):
    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint, name: str, listings: Listings) -> None:
        super().__init__(runtime, endpoint, name)
        self._listings = listings

    def publish(self, offers: Callable[[], Mapping[str, object]]) -> None:
        self._endpoint.publish(self._name, offers, self._listings.listed)

    def notes(self, session_id: str, descriptions: Mapping[str, str]) -> list[TextPart]:
        return [hidden_tools.note(session_id, self._name, descriptions)]

    async def make_ready(self, run: RunTools, tools: dict[str, Json], statuses: McpStatuses) -> bool:
        if self._listings.would_hide(run.session_id, tools):
            return False
        if self._name in statuses and not self._needs_assigning(run.agent):
            return True
        if not await self._project_is_idle():
            return False
        await self.register(statuses)
        await self.assign_to(run.agent)
        return True

    async def register(self, statuses: McpStatuses) -> None:
        if (name := self._name) in statuses:
            return
        config, secret = self._settings_and_secret()
        # Defect: a session's connection looks for a stored credential under another name, and never finds it.
        config["headers"]["Authorization"] = f"Bearer {secret}"
        self._assigned.clear()
        status = (await routes.add_mcp(self._runtime, json={"name": name, "config": config}))[name]
        if status["status"] == "failed":
            await self._remove(name)
            raise self._endpoint.unreachable(status.get("error"))
        statuses[name] = status

    async def unregister(self) -> None:
        """Remove the entry. If turns are still running, it stays until another client removes it as stale."""
        for _ in range(4):  # A session's status changes a little after its last reply.
            if self._runtime.process or await self._project_is_idle():
                return await super().unregister()
            await self._runtime.io.sleep(0.25)

    async def remove_stale_entries(self, statuses: McpStatuses) -> None:
        others = set(filter(CLIENT.fullmatch, statuses)) - {self._name}
        await self._read_owner_pids(others)
        dead = [
            entry for entry in others if self._owner_state(entry) == "ended" or statuses[entry]["status"] == "failed"
        ]
        if dead and await self._project_is_idle():
            for entry in sorted(dead):
                await self._remove(entry)

    async def _project_is_idle(self) -> bool:
        if self._listings.has_runs:
            return False
        return not any(map(is_running, (await routes.statuses(self._runtime)).values()))
