"""Keeps each MCP connection's list of tools the same while a run uses it.

The 0.1 line of OpenCorvus connects once for each session, and fails a turn if that connection's list changes. It does
not say which session a connection is for. So a list is kept until every run whose tools it contains has ended.
"""

from __future__ import annotations

import threading
from typing import Any

Definitions = dict[str, dict[str, Any]]
"""Tools as `tools/list` describes them, by name."""


class _Run:
    def __init__(self, session_id: str, tools: Definitions) -> None:
        self.session_id = session_id
        self.tools = tools
        self.lists_by_connection: dict[str, Definitions] = {}
        # For each session that ran at the same time as this run, this holds the tools that it had last.
        self.concurrent_tools: dict[str, Definitions] = {}


class Listings:
    """Records the runs in progress, each under a key that the caller chooses."""

    def __init__(self) -> None:
        self._runs: dict[object, _Run] = {}
        self._lock = threading.Lock()

    @property
    def has_runs(self) -> bool:
        return bool(self._runs)

    def would_hide(self, session_id: str, tools: Definitions) -> bool:
        """Return True if this session's connection may have a fixed list that lacks some of these tools."""
        with self._lock:
            others = [run for run in self._runs.values() if run.tools and run.session_id != session_id]
            return any(not _contains(run.concurrent_tools.get(session_id, tools), tools) for run in others)

    def begin(self, key: object, session_id: str, tools: Definitions) -> None:
        new = _Run(session_id, tools)
        with self._lock:
            self._runs = {key: run for key, run in self._runs.items() if run.session_id != session_id}
            for run in self._runs.values():
                run.concurrent_tools[session_id] = tools
                new.concurrent_tools[run.session_id] = run.tools
            self._runs[key] = new

    def end(self, key: object) -> None:
        with self._lock:
            self._runs.pop(key, None)

    def listed(self, connection: str) -> list[dict[str, Any]]:
        """Return the answer to a connection's `tools/list`."""
        with self._lock:
            runs = [run for run in self._runs.values() if run.tools]
            kept = next(
                (run.lists_by_connection[connection] for run in runs if connection in run.lists_by_connection), None
            )
            tools = kept or {name: tool for run in runs for name, tool in run.tools.items()}
            for run in runs:
                if _contains(tools, run.tools):
                    run.lists_by_connection[connection] = tools
            return list(tools.values())


def _contains(whole: Definitions, part: Definitions) -> bool:
    return all(whole.get(name) == tool for name, tool in part.items())
