"""Adds and removes a client's MCP entry on OpenCorvus up to 0.0.52.

OpenCorvus asks every entry for its tools before each step of every session, and fails that step if one is dead
or goes away meanwhile. So the entry stays until the client closes, and runs only change what it lists.
"""

from __future__ import annotations

import hashlib
import os
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal

from ..._core.sources import SOURCES
from ..._values.tool_names import CLIENT
from ...errors import APIStatusError, BadRequestError, InternalServerError, NotFoundError, UnsupportedError
from ..message_api import routes
from ..message_api.tools import CALL_TIMEOUT_MS, McpStatuses
from ..tool_entries import RunTools, ToolEndpoint

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.attachments import TextPart
    from ..._values.wire import Json

OWNER = "X-OpenCorvus-SDK-Owner"
# These agents see only the entries that are assigned to them. Each has a route that reads, and one that assigns.
_ASSIGNED_AGENTS = {
    "chat": (routes.chat_capability, routes.set_chat_capability),
    "work": (routes.work_capability, routes.set_work_capability),
}


class McpEntry:
    """The one entry that lists the tools of all of a client's threads.

    A preset entry came with the server's config, so it is never added, removed or assigned to an agent.
    """

    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint, name: str) -> None:
        self._runtime = runtime
        self._endpoint = endpoint
        self._name = name
        self._is_preset = endpoint.preset_entry is not None
        self._assigned: set[str] = set()
        self._pids: dict[str, int | None] = {}

    def publish(self, offers: Callable[[], Mapping[str, object]]) -> None:
        """Serve the entry's tools at the endpoint."""
        self._endpoint.publish(self._name, offers)

    def notes(self, session_id: str, descriptions: Mapping[str, str]) -> list[TextPart]:
        """Return the parts that a prompt needs for the model to find the tools with these wire names."""
        return []

    async def make_ready(self, run: RunTools, tools: dict[str, Json], statuses: McpStatuses) -> bool:
        """Prepare for a run that lists `tools`. Return False, and do nothing, if that would harm running turns."""
        await self.register(statuses)
        return True

    async def register(self, statuses: McpStatuses) -> None:
        name = self._name
        if self._is_preset or statuses.get(name, {}).get("status") == "connected":
            return
        if any(each["status"] in ("disconnected", "connecting") for each in statuses.values()):
            # The model gets the tools in the order in which their entries connected. This makes the server connect
            # its own entries first, so that the order is the same for the project's first client as for later ones.
            with suppress(APIStatusError):
                await routes.mcp_resources(self._runtime)
        config, secret = self._settings_and_secret()
        # The client connects the entry itself, so that it stays unused after a restart or if it is committed.
        config["enabled"] = False
        # Defect: the entry goes into a file that tasks commit. A credential is kept in the server's home instead.
        config["credential"] = {"type": "bearer"}
        self._assigned.clear()
        await routes.add_mcp(self._runtime, json={"name": name, "config": config, "credentialSecret": secret})
        if not await self._connect(name):
            reason = (await routes.mcp_status(self._runtime)).get(name, {}).get("error")
            await self._remove(name)
            raise self._endpoint.unreachable(reason)
        statuses[name] = {"status": "connected"}

    def _settings_and_secret(self) -> tuple[dict[str, Any], str]:
        url, secret = self._endpoint.address(self._name)
        return entry_settings(url), secret

    async def unregister(self) -> None:
        await self._remove(self._name)

    async def assign_to(self, agent: str | None) -> None:
        """Assign the entry to an agent that would not see it otherwise."""
        if agent and self._needs_assigning(agent):
            await self._assign(agent, self._name, assigned=True)
            self._assigned.add(agent)

    def _needs_assigning(self, agent: str | None) -> bool:
        return agent in _ASSIGNED_AGENTS and agent not in self._assigned

    async def remove_stale_entries(self, statuses: McpStatuses) -> None:
        """Remove the entries of crashed clients. Defect: one dead entry fails every prompt in the project."""
        others = set(filter(CLIENT.fullmatch, statuses)) - {self._name}
        await self._read_owner_pids(others)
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
        for entry in (*others, self._name):
            if statuses.get(entry, {}).get("status") == "failed" and not await self._connect(entry):
                if self._pids.get(entry):  # Its process is alive, and registers again at its next run.
                    await routes.disconnect_mcp(self._runtime, entry)
                else:
                    await self._remove(entry)

    def _owner_state(self, entry: str) -> Literal["ended", "suspended"] | None:
        return _state_of(self._pids[entry])

    async def _read_owner_pids(self, entries: set[str]) -> None:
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
        if self._is_preset and entry == self._name:
            return
        with suppress(NotFoundError):  # Another client may have removed it first.
            try:
                await routes.remove_mcp(self._runtime, json={"names": [entry]})
            except BadRequestError:  # The entry is assigned to an agent.
                for agent, (read, _) in _ASSIGNED_AGENTS.items():
                    if entry in (await read(self._runtime))["mcp"]["assigned_server_refs"]:
                        await self._assign(agent, entry, assigned=False)
                await routes.remove_mcp(self._runtime, json={"names": [entry]})

    async def _assign(self, agent: str, entry: str, *, assigned: bool) -> None:
        if assigned and self._is_preset:
            raise UnsupportedError(f"with trust_project=False, OpenCorvus cannot give Python tools to its {agent} mode")
        change = {"kind": "mcp_server", "ref": entry, "assigned": assigned}
        await _ASSIGNED_AGENTS[agent][1](self._runtime, json=change)


def entry_settings(url: str) -> dict[str, Any]:
    """Return the MCP entry for this process's tools at a URL."""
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
    """Return a value that is equal for processes that see each other's ids. It is a hash, as it may be committed."""
    namespace = 0
    with suppress(OSError):
        namespace = os.stat("/proc/self/ns/pid").st_ino
    return SOURCES.make_id("machine", hashlib.sha256(f"{socket.gethostname()} {namespace}".encode()).hexdigest()[:12])


def _local_pid(config: Mapping[str, Any]) -> int | None:
    """Return the id of the process that made an entry, if it ran on this machine."""
    pid = config.get("headers", {}).get(OWNER, "").removeprefix(f"1 {_pid_space()} ")
    # Machines can share a host name, so an entry that is reached over the network proves nothing.
    return int(pid) if pid.isdecimal() and config["url"].startswith("http://127.0.0.1:") else None


def _state_of(pid: int | None) -> Literal["ended", "suspended"] | None:
    """Return the state that keeps a process from answering, if it is known to be in one."""
    if pid is None:
        return None
    import psutil

    try:
        status = psutil.Process(pid).status()
    except psutil.Error as error:
        return "ended" if isinstance(error, psutil.NoSuchProcess) else None
    return "ended" if status == psutil.STATUS_ZOMBIE else "suspended" if status == psutil.STATUS_STOPPED else None
