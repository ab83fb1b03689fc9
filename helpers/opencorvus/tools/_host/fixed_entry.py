"""The one MCP entry of a server that takes no new ones. It is in the server's config from the start."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from ..._core.forks import PerProcess
from ..._values.tool_names import new_client

if TYPE_CHECKING:
    from .mcp_protocol import Offer

_entries: PerProcess[dict[Path | None, FixedEntry]] = PerProcess(dict)


class FixedEntry:
    """Lists the tools of all the clients that this process has of one server, which is known by its plugin's folder.

    Attributes:
        sources: For each client and project, a function that gives its tools.
    """

    def __init__(self, owners_folder: Path) -> None:
        from .mcp_server import Endpoint

        self.name = new_client()
        self.sources: set[Callable[[], Mapping[str, Offer]]] = set()
        self.endpoint = Endpoint(resources=True)
        self.endpoint.routes[self.name] = self._offers
        self._folder = owners_folder
        _entries()[owners_folder] = self

    @staticmethod
    def of(owners_folder: Path | None) -> FixedEntry | None:
        return _entries().get(owners_folder)

    def _offers(self) -> Mapping[str, Offer]:
        return {name: offer for source in self.sources.copy() for name, offer in source().items()}

    def close(self) -> None:
        _entries().pop(self._folder, None)
        self.endpoint.close()
