"""The runs in progress, and tool lists that stay the same under them.

Some servers connect once for each session, and fail a turn if that connection's list changes. They do not say which
session a connection is for. So a list is kept for as long as any run lasts whose tools it was seen to hold.
"""

from __future__ import annotations

import threading
from typing import Any

Definitions = dict[str, dict[str, Any]]  # by name


class _Run:
    def __init__(self, session_id: str, tools: Definitions) -> None:
        self.session_id = session_id
        self.tools = tools
        self.lists: dict[str, Definitions] = {}  # by connection
        self.met: dict[str, Definitions] = {}  # the tools with which other sessions last ran beside it


class Listings:
    """Runs are known by a key of the caller's choice."""

    def __init__(self) -> None:
        self._runs: dict[object, _Run] = {}
        self._lock = threading.Lock()

    @property
    def has_runs(self) -> bool:
        return bool(self._runs)

    def would_hide(self, session_id: str, tools: Definitions) -> bool:
        """Whether this session's connection may be kept to a list that lacks some of these tools."""
        with self._lock:
            others = [run for run in self._runs.values() if run.tools and run.session_id != session_id]
            return any(not _holds(run.met.get(session_id, tools), tools) for run in others)

    def begin(self, key: object, session_id: str, tools: Definitions) -> None:
        new = _Run(session_id, tools)
        with self._lock:
            self._runs = {key: run for key, run in self._runs.items() if run.session_id != session_id}
            for run in self._runs.values():
                run.met[session_id] = tools
                new.met[run.session_id] = run.tools
            self._runs[key] = new

    def end(self, key: object) -> None:
        with self._lock:
            self._runs.pop(key, None)

    def listed(self, connection: str) -> list[dict[str, Any]]:
        """The answer to a connection's `tools/list`."""
        with self._lock:
            runs = [run for run in self._runs.values() if run.tools]
            kept = next((run.lists[connection] for run in runs if connection in run.lists), None)
            tools = kept or {name: tool for run in runs for name, tool in run.tools.items()}
            for run in runs:
                if _holds(tools, run.tools):
                    run.lists[connection] = tools
            return list(tools.values())


def _holds(whole: Definitions, part: Definitions) -> bool:
    return all(whole.get(name) == tool for name, tool in part.items())
