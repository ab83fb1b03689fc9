"""Python tools on the 0.1 line of OpenCorvus, as its source reads.

Each session connects to the client's one entry by itself, and a dead entry is passed over. But any change to a
project's settings fails the turns that are running there, so entries come and go only while there are none.
"""

from __future__ import annotations

from collections.abc import Mapping

from ..._values.attachments import TextPart
from ..._values.tool_names import CLIENT, Statuses
from ..launcher import is_running
from ..message_api import routes
from ..tool_entries import ToolEntries
from . import reveal
from .generation import hides_tools
from .tools import OpenCorvusTools


class AnyReleaseTools(OpenCorvusTools):
    """The entries of a server whose release is not known yet."""

    async def for_this_release(self) -> ToolEntries:
        return LaterTools(self._runtime, self._host) if await hides_tools(self._runtime) else self


class LaterTools(OpenCorvusTools):
    steady_lists = True

    def notes(self, session_id: str, descriptions: Mapping[str, str]) -> list[TextPart]:
        return [reveal.note(session_id, self._host.name, descriptions)]

    async def make_ready(self, statuses: Statuses, agent: str | None) -> bool:
        if self._host.name in statuses and not self._needs_assigning(agent):
            return True
        if not await self._is_quiet():
            return False
        await self.register(statuses)
        await self.show("", agent, changed=False)
        return True

    async def register(self, statuses: Statuses) -> None:
        if (name := self._host.name) in statuses:
            return
        config, secret = self._entry()
        # Defect: a session's connection looks for a stored credential under another name, and never finds it.
        config["headers"]["Authorization"] = f"Bearer {secret}"
        self._assigned.clear()
        status = (await routes.add_mcp(self._runtime, json={"name": name, "config": config}))[name]
        if status["status"] == "failed":
            await self._remove(name)
            raise self._host.unreachable(status.get("error"))
        statuses[name] = status

    async def unregister(self) -> None:
        """If turns go on, the entry is left for a later sweep."""
        for _ in range(4):  # a session's status trails its last reply
            if self._runtime.process or await self._is_quiet():
                return await super().unregister()
            await self._runtime.io.sleep(0.25)

    async def sweep(self, statuses: Statuses) -> None:
        others = set(filter(CLIENT.fullmatch, statuses)) - {self._host.name}
        await self._learn_owners(others)
        dead = [
            entry for entry in others if self._owner_state(entry) == "ended" or statuses[entry]["status"] == "failed"
        ]
        if dead and await self._is_quiet():
            for entry in sorted(dead):
                await self._remove(entry)

    async def _is_quiet(self) -> bool:
        return not self._host.has_runs and not any(map(is_running, (await routes.statuses(self._runtime)).values()))
