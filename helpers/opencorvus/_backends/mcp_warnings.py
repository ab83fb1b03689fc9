"""Tells the user which of the configured MCP servers give a run no tools, and why."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._values.tool_names import is_python_entry

if TYPE_CHECKING:
    from .tool_entries import RunTools

WITHOUT_FAULT = ("connected", "disabled")
_CAUSES = {"pending": "it is still starting", "needs_auth": "it needs a login"}


def warn_of_missing_tools(run: RunTools, statuses: Mapping[str, Mapping[str, str]]) -> None:
    """Warn of each MCP server that should be connected and is not. `statuses` has the server's reports by name."""
    for name, report in statuses.items():
        if report["status"] not in WITHOUT_FAULT and not is_python_entry(name):
            cause = report.get("error") or _CAUSES.get(report["status"], report["status"])
            run.warn(f"The MCP server {name!r} is not connected, so the agent works without its tools: {cause}")
