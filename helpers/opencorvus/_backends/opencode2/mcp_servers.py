"""Holds a prompt back until the MCP servers in the project's settings have started.

Defect: the server starts them in the background, and gives the model only the tools that it has by then.
"""

from __future__ import annotations

import re
import time
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.tool_names import is_python_entry
from ...errors import APIStatusError
from ..mcp_warnings import WITHOUT_FAULT, warn_of_missing_tools
from . import routes

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..tool_entries import RunTools

_PLUGIN_METHOD = ("opencorvus-sdk-python-tools", "all")
_POLL_SECONDS = 0.1


def tool_prefix(server: str) -> str:
    """Return the text with which the names of an MCP server's tools begin."""
    return re.sub(r"[^\w-]", "_", server, flags=re.ASCII) + "_"


class ConfiguredServers:
    """The MCP servers of one project, apart from the entries for Python tools."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._offered: set[str] = set()

    async def wait(self, run: RunTools, statuses: dict[str, str]) -> None:
        """Wait until each server offers its tools or has failed, and warn of those that have failed.

        `statuses` is the list that the run has just read. If it shows nothing new, this makes no request.
        """
        if run.pause is None:
            return
        statuses = {name: status for name, status in statuses.items() if not is_python_entry(name)}
        self._offered = self._offered & _connected(statuses)
        if any(status not in WITHOUT_FAULT for status in statuses.values()):
            reports = await self._wait_for_start(run.pause)
            warn_of_missing_tools(run, reports)
            statuses = {name: report["status"] for name, report in reports.items()}
        if new := _connected(statuses) - self._offered:
            await self._wait_for_tools(new, run.pause)
            self._offered = self._offered | new

    async def _wait_for_start(self, pause: Callable[[float], Awaitable[None]]) -> dict[str, dict[str, str]]:
        give_up_at = time.monotonic() + SOURCES.timing.mcp_start
        while True:
            listed = await routes.mcp_status.read_now(self._runtime)
            reports = {each["name"]: each["status"] for each in listed if not is_python_entry(each["name"])}
            if all(report["status"] != "pending" for report in reports.values()) or time.monotonic() > give_up_at:
                return reports
            await pause(_POLL_SECONDS)

    async def _wait_for_tools(self, servers: set[str], pause: Callable[[float], Awaitable[None]]) -> None:
        """Wait until the tools of connected servers have reached the model's list. `tool_reload` explains the delay.

        The wait lasts until its limit if a server has no tools, or if there is no plugin to show the list.
        """
        give_up_at = time.monotonic() + SOURCES.timing.late_events
        while True:
            is_last_look = time.monotonic() > give_up_at
            tools = await self._tool_names()
            if is_last_look or all(any(tool.startswith(tool_prefix(name)) for tool in tools) for name in servers):
                return
            await pause(_POLL_SECONDS)

    async def _tool_names(self) -> list[str]:
        try:
            reply = await routes.plugin_call.read_now(self._runtime, *_PLUGIN_METHOD, json={"input": {}})
        except APIStatusError as error:
            if error.status_code not in (400, 404):
                raise
            return []
        names: list[str] = reply["output"]
        return names


def _connected(statuses: dict[str, str]) -> set[str]:
    return {name for name, status in statuses.items() if status == "connected"}
