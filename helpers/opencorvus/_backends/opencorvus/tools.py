"""Python tools on OpenCorvus up to 0.0.52: one MCP entry for the whole client, kept until it closes.

OpenCorvus asks every entry for its tools before each step of every session, and fails that step if one is dead
or goes away meanwhile. So the entry stays, and runs only change what it lists.
"""

from __future__ import annotations

import hashlib
import os
import socket
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal

from ..._core.sources import SOURCES
from ..._values.tool_names import CALL_TIMEOUT_MS, CLIENT, UNRULED, Statuses, slot_in
from ...errors import APIStatusError, BadRequestError, InternalServerError, NotFoundError, UnsupportedError
from ..message_api import routes
from ..tool_entries import ToolAddress, ToolEntries

if TYPE_CHECKING:
    from ..._runtime import Runtime

OWNER = "X-OpenCorvus-SDK-Owner"
_IMAGE_ADAPTERS = {
    *(f"@ai-sdk/{name}" for name in ("anthropic", "openai", "google", "amazon-bedrock", "gateway")),
    *("@ai-sdk/google-vertex", "@ai-sdk/google-vertex/anthropic", "@openrouter/ai-sdk-provider"),
}
# These agents see only the entries that are assigned to them. Each has a route that reads, and one that assigns.
_ASSIGNED_AGENTS = {
    "chat": (routes.chat_capability, routes.set_chat_capability),
    "work": (routes.work_capability, routes.set_work_capability),
}


class OpenCorvusTools(ToolEntries):
    one_entry = True

    def __init__(self, runtime: Runtime, host: ToolAddress) -> None:
        super().__init__(runtime, host)
        self._assigned: set[str] = set()
        self._pids: dict[str, int | None] = {}

    def image_obstacle(self, model: Mapping[str, Any]) -> str | None:
        # Defect: with any other adapter, the model gets only the image's hash, and the call counts as completed.
        if (adapter := model["api"]["npm"]) not in _IMAGE_ADAPTERS:
            return f"OpenCorvus passes no tool's image through the adapter {adapter}"
        return super().image_obstacle(model)

    def requested_tool(self, request: Mapping[str, Any]) -> object:
        ours = request.get("providerKind") == "mcp" and request.get("providerID") == self._host.name
        return request.get("toolName") if ours else None

    async def find_slot(self, session_id: str) -> str | None:
        session = await routes.session(self._runtime, session_id)
        if session.get("permission") or not session.get("parentID"):
            return slot_in(session.get("permission"))
        return None if await self.find_slot(session["parentID"]) is None else UNRULED

    async def register(self, statuses: Statuses) -> None:
        name = self._host.name
        if self._host.is_fixed or statuses.get(name, {}).get("status") == "connected":
            return
        config, secret = self._entry()
        config["enabled"] = False  # connected by hand, so that it is inert after a restart, and in a commit
        # Defect: the entry goes into a file that tasks commit. A credential is kept in the server's home instead.
        config["credential"] = {"type": "bearer"}
        self._assigned.clear()
        await routes.add_mcp(self._runtime, json={"name": name, "config": config, "credentialSecret": secret})
        if not await self._connect(name):
            reason = (await routes.mcp_status(self._runtime)).get(name, {}).get("error")
            await self._remove(name)
            raise self._host.unreachable(reason)
        statuses[name] = {"status": "connected"}

    def _entry(self) -> tuple[dict[str, Any], str]:
        """The entry's settings, and the endpoint's secret."""
        url, secret = self._host.address(self._host.name)
        return entry_settings(url), secret

    async def unregister(self) -> None:
        await self._remove(self._host.name)

    async def show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        if agent and self._needs_assigning(agent):
            await self._assign(agent, self._host.name, assigned=True)
            self._assigned.add(agent)

    def _needs_assigning(self, agent: str | None) -> bool:
        return agent in _ASSIGNED_AGENTS and agent not in self._assigned

    async def hide(self, slot: str) -> None:
        """The next listing leaves the slot's tools out."""

    async def sweep(self, statuses: Statuses) -> None:
        """Remove what crashed clients left. Defect: one dead entry fails every prompt in the project."""
        others = set(filter(CLIENT.fullmatch, statuses)) - {self._host.name}
        await self._learn_owners(others)
        for entry in sorted(others):
            state = self._owner_state(entry)
            if state == "ended":
                await self._remove(entry)
                others.remove(entry)
            elif state == "suspended" and statuses[entry]["status"] == "connected":
                # Every step in the project would wait for this suspended client. Its next run registers it again.
                await routes.disconnect_mcp(self._runtime, entry)
                others.remove(entry)
        if any(statuses[entry]["status"] == "connected" for entry in others):
            # The owner may be on another machine. This makes the server call each entry, and mark the dead ones.
            with suppress(APIStatusError):
                await routes.mcp_resources(self._runtime)
            statuses.update(await routes.mcp_status(self._runtime))
        for entry in (*others, self._host.name):
            if statuses.get(entry, {}).get("status") == "failed" and not await self._connect(entry):
                if self._pids.get(entry):  # its process lives, and registers again at its next run
                    await routes.disconnect_mcp(self._runtime, entry)
                else:
                    await self._remove(entry)

    def _owner_state(self, entry: str) -> Literal["ended", "suspended"] | None:
        return _state_of(self._pids[entry])

    async def _learn_owners(self, entries: set[str]) -> None:
        if entries - self._pids.keys():
            configs = (await routes.config(self._runtime)).get("mcp", {})
            self._pids = {entry: _local_pid(configs.get(entry, {})) for entry in entries}

    async def _connect(self, entry: str) -> bool:
        try:
            await routes.connect_mcp(self._runtime, entry)
        except (InternalServerError, NotFoundError):
            return False
        return True

    async def _remove(self, entry: str) -> None:
        if self._host.is_fixed and entry == self._host.name:
            return
        with suppress(NotFoundError):  # another client was quicker
            try:
                await routes.remove_mcp(self._runtime, json={"names": [entry]})
            except BadRequestError:  # an agent has it assigned
                for agent, (read, _) in _ASSIGNED_AGENTS.items():
                    if entry in (await read(self._runtime))["mcp"]["assigned_server_refs"]:
                        await self._assign(agent, entry, assigned=False)
                await routes.remove_mcp(self._runtime, json={"names": [entry]})

    async def _assign(self, agent: str, entry: str, *, assigned: bool) -> None:
        if assigned and self._host.is_fixed:
            raise UnsupportedError(f"with trust_project=False, OpenCorvus cannot give Python tools to its {agent} mode")
        change = {"kind": "mcp_server", "ref": entry, "assigned": assigned}
        await _ASSIGNED_AGENTS[agent][1](self._runtime, json=change)


def entry_settings(url: str) -> dict[str, Any]:
    """The MCP entry for this process's tools at a URL."""
    return {
        "type": "remote",
        "transport": "streamable-http",
        "url": url,
        "oauth": False,
        "enabled": True,
        "timeout": CALL_TIMEOUT_MS,
        "headers": {OWNER: f"1 {_pid_space()} {os.getpid()}"},
    }


def _pid_space() -> str:
    """The same for processes that can see each other's ids. It is a hash, since it may be committed."""
    namespace = 0
    with suppress(OSError):
        namespace = os.stat("/proc/self/ns/pid").st_ino
    return SOURCES.make_id("machine", hashlib.sha256(f"{socket.gethostname()} {namespace}".encode()).hexdigest()[:12])


def _local_pid(config: Mapping[str, Any]) -> int | None:
    """The process that made an entry, if it ran here."""
    pid = config.get("headers", {}).get(OWNER, "").removeprefix(f"1 {_pid_space()} ")
    # Machines can share a host name, so an entry that is reached over the network proves nothing.
    return int(pid) if pid.isdecimal() and config["url"].startswith("http://127.0.0.1:") else None


def _state_of(pid: int | None) -> Literal["ended", "suspended"] | None:
    """What keeps a process from answering, where that is known."""
    if pid is None:
        return None
    import psutil

    try:
        status = psutil.Process(pid).status()
    except psutil.Error as error:
        return "ended" if isinstance(error, psutil.NoSuchProcess) else None
    return "ended" if status == psutil.STATUS_ZOMBIE else "suspended" if status == psutil.STATUS_STOPPED else None
