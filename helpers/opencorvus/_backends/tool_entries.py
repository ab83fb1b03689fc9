"""What lending Python tools needs from a server: keeping its MCP entries in step with the tools on offer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Protocol

from .._values.attachments import TextPart
from .._values.tool_names import Statuses
from ..errors import NetworkError

if TYPE_CHECKING:
    from .._runtime import Runtime


class ToolAddress(Protocol):
    """Where a client's tools are. `name` is the client's, and starts the name of each of its entries.

    With `is_fixed`, the entry came with the server's start, and is neither added nor removed.
    """

    name: str
    is_fixed: bool

    @property
    def has_runs(self) -> bool:
        """Whether any run of the client is under way in the project, with or without tools."""

    def address(self, entry: str) -> tuple[str, str]:
        """The URL and the secret that the server needs for an MCP entry."""

    def unreachable(self, reason: object) -> NetworkError:
        """The error for a server that could not connect."""


class ToolEntries(ABC):
    """One client's MCP entries in one project.

    Attributes:
        one_entry: Whether one entry lists the tools of every thread. Otherwise each slot has `<name>_<slot>`.
        steady_lists: Whether a turn fails if the list that its session's connection gets changes.
    """

    one_entry: bool
    steady_lists = False

    def __init__(self, runtime: Runtime, host: ToolAddress) -> None:
        self._runtime = runtime
        self._host = host

    async def for_this_release(self) -> ToolEntries:
        """This object, or one for the server's own release. Telling the releases apart takes requests."""
        return self

    def image_obstacle(self, model: Mapping[str, Any]) -> str | None:
        """Why a model, as the server lists it, would not see a tool's image."""
        return None if model["capabilities"]["input"]["image"] else "its modalities on the server have no image input"

    def notes(self, session_id: str, descriptions: Mapping[str, str]) -> list[TextPart]:
        """The parts that a prompt needs for the model to find these tools, which are given by their wire names."""
        return []

    async def make_ready(self, statuses: Statuses, agent: str | None) -> bool:
        """Do what must come before a run with tools. False means that it would harm running turns, and was not done."""
        await self.register(statuses)
        return True

    @abstractmethod
    def requested_tool(self, request: Mapping[str, Any]) -> object:
        """The wire name of the tool that an approval is for, if it may be one of this client's."""

    @abstractmethod
    async def find_slot(self, session_id: str) -> str | None:
        """The slot that a session's rules reserve. None means that it can have no Python tools."""

    @abstractmethod
    async def register(self, statuses: Statuses) -> None:
        """Make the client known to the server, unless it is."""

    @abstractmethod
    async def unregister(self) -> None:
        """Undo `register`."""

    @abstractmethod
    async def show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        """Have the server see a slot's tools. `changed` says whether they differ from those that it saw."""

    @abstractmethod
    async def hide(self, slot: str) -> None:
        """Undo `show`."""

    @abstractmethod
    async def sweep(self, statuses: Statuses) -> None:
        """Clear away the entries of clients that have crashed."""
