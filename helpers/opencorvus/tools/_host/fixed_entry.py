"""Serves the MCP entry that is put in the config of a server which accepts no new entries once it has started."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ..._core.forks import PerProcess
from ..._values.tool_names import COMMON_ENTRY

if TYPE_CHECKING:
    from .mcp_protocol import Offer

_entries: PerProcess[dict[Path | None, FixedEntry]] = PerProcess(dict)


class FixedEntry:
    """Lists the tools of all of this process's clients of one server. The plugin's folder identifies the server.

    Attributes:
        sources: The function that returns the tools of each client and project.
    """

    def __init__(self, registrations_folder: Path) -> None:
        from .mcp_server import Endpoint

        self.name = COMMON_ENTRY
        self.sources: dict[object, Callable[[], Mapping[str, Offer]]] = {}
        self.endpoint = Endpoint(resources=True)
        self.endpoint.entries[self.name] = self._offers
        self._folder = registrations_folder
        _entries()[registrations_folder] = self

    @staticmethod
    def of(registrations_folder: Path | None) -> FixedEntry | None:
        return _entries().get(registrations_folder)

    def _offers(self) -> Mapping[str, Offer]:
        return {name: offer for source in self.sources.copy().values() for name, offer in source().items()}

    def close(self) -> None:
        _entries().pop(self._folder, None)
        self.endpoint.close()
