"""The interface through which a run offers Python tools to a server. Each server has its own strategy for that.

An MCP entry is an item in a server's list of MCP servers. A strategy decides how many entries a client has, how the
server connects to them, and under which names the model sees the tools.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, Any, Protocol

from attrs import frozen

if TYPE_CHECKING:
    from opencorvus_api.runtime import Call

    from .._values.attachments import TextPart
    from .._values.wire import Json
    from ..errors import NetworkError
    from .values import ServerRequest


class OfferedTool(Protocol):
    """A tool in the form that the MCP endpoint can call. A strategy only passes it on, and compares its `tool`."""

    @property
    def tool(self) -> object: ...


@frozen(eq=False)
class RunTools:
    """The Python tools of one run. A run that has none is described by this class too.

    Attributes:
        slot: The code that the thread has reserved for its tools' names. `_values.tool_names` explains it.
        agent: The agent that will get the run's prompt.
        offers: The tools, by their own names.
        definitions: Each tool as MCP's `tools/list` describes it, by the same names.
        cancel_calls: A function that cancels the calls which are still running.
        pause: A function that waits, or raises if the run must stop. A run that only watches a turn has none.
        warn: A function that gives the run's caller a warning.
    """

    session_id: str
    slot: str
    agent: str | None
    offers: Mapping[str, OfferedTool]
    definitions: Mapping[str, Json]
    cancel_calls: Callable[[], None]
    pause: Callable[[float], Awaitable[None]] | None
    warn: Callable[[str], None]


class ToolConnection(Protocol):
    """A WebSocket to the server, over which this process serves tools. It reconnects until it is closed."""

    async def open(self) -> None:
        """Connect, and wait until the server has asked for the list of tools."""

    async def close(self) -> None: ...


class ToolEndpoint(Protocol):
    """This process's MCP endpoint, as a strategy uses it. No port is open until the strategy calls `listen`."""

    @property
    def preset_entry(self) -> str | None:
        """The name of the entry that the server was started with, if the server accepts no new entries."""

    def listen(self, *, resources: bool) -> None:
        """Start to accept connections. With `resources`, the endpoint also answers `resources/list`."""

    def publish(
        self, entry: str, offers: Callable[[], Mapping[str, Any]], listing: Callable[[str], object] | None = None
    ) -> None:
        """Serve the tools that `offers` returns. `listing` gives each MCP connection its own list of them."""

    def unpublish(self, entry: str) -> None:
        """Stop serving an entry's tools."""

    def address(self, entry: str) -> tuple[str, str]:
        """Return the URL and the secret with which the server connects to an entry."""

    def unreachable(self, reason: object) -> NetworkError:
        """Return the error to raise when the server could not connect."""

    def connection(self, call: Call[Any], offers: Mapping[str, Any], listed: list[Json]) -> ToolConnection:
        """Return a connection that will serve tools at a call's route. `listed` has their definitions."""


class ToolEntries(ABC):
    """Offers and withdraws one client's Python tools in one project.

    Attributes:
        needs_port: Whether the server can reach the tools only by connecting to this process.
    """

    needs_port = True

    @abstractmethod
    async def find_slot(self, session_id: str) -> str | None:
        """Return the slot that a session has reserved, or None if the session cannot have Python tools."""

    @abstractmethod
    async def offer(self, run: RunTools) -> bool:
        """Get the server ready for a run, and offer the run's tools if it has any.

        The result is False if that would harm running turns. Nothing is offered then, and the caller may try again.
        """

    @abstractmethod
    async def withdraw(self, run: RunTools) -> None:
        """Withdraw a run's tools and cancel their calls. This is also called after `offer` has failed."""

    @abstractmethod
    def wire_name(self, run: RunTools, name: str) -> str:
        """Return the name under which the model sees one of a run's tools."""

    @abstractmethod
    def owns(self, run: RunTools, request: ServerRequest) -> bool:
        """Return True if an approval is for one of the run's own tools."""

    @abstractmethod
    async def image_obstacle(self, session_id: str) -> str | None:
        """Return the reason why the session's current model would not see a tool's image, or None if it would."""

    async def may_call(self, run: RunTools, name: str, request_meta: dict[str, object]) -> bool:
        """Return False if the `_meta` of a call shows that it comes from a session which may not use this tool."""
        return True

    def shares_calls(self, run: RunTools) -> bool:
        """Return True if calls from other sessions may be served by this run's tools."""
        return False

    def notes(self, run: RunTools) -> list[TextPart]:
        """Return the parts that each of the run's prompts needs so that the model finds the tools."""
        return []
