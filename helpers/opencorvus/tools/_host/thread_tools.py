"""A thread's Python tools, and lending them to the server for the length of a run."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ..._backends.message_api import routes
from ..._core.sources import SOURCES
from ..._values.attachments import TextPart
from ..._values.tool_names import MAX_LOCAL_NAME, UNRULED, local_name, new_slot, shared_slot
from ...errors import OpenCorvusError, UnsupportedError
from .._execute import Calls
from .._tool import Tool, by_name
from .host import Pause, ToolHost, listen_address
from .mcp_protocol import Offer

if TYPE_CHECKING:
    from ..._runtime import Runtime

Functions = Iterable[Callable[..., Any]]


class ThreadTools:
    """The tools of one thread. A change counts from the next run."""

    def __init__(self, runtime: Runtime, tools: Functions = ()) -> None:
        self._runtime = runtime
        self._tools = self._joined({}, tools)
        self._session_id = ""
        self._slot: str | None = None

    @property
    def tools(self) -> tuple[Tool[..., Any], ...]:
        return tuple(self._tools.values())

    def reserve_slot(self) -> str:
        """The slot to create the session with."""
        self._slot = self._slot or SOURCES.make_id("slot", new_slot())
        return self._slot

    async def bind(self, session_id: str, slot: str | None) -> None:
        """Name the session, whether it was just created or is resumed. `slot` is the one that it shows, if any."""
        self._session_id, self._slot = session_id, slot or self._slot
        if self._tools:
            await self._reserved_slot()

    def for_fork(self, session_id: str, slot: str | None) -> ThreadTools:
        """The same tools, for a fork that was just made with this slot."""
        fork = ThreadTools(self._runtime, self.tools)
        fork._session_id, fork._slot = session_id, slot
        return fork

    async def add(self, tools: Functions) -> None:
        """Add all of the tools, or raise and add none."""
        added = self._joined({}, tools)
        if added:
            await self._reserved_slot()
        self._tools = self._joined(self._tools, added.values())

    def remove(self, tools: Iterable[Callable[..., Any] | str]) -> None:
        """Remove all of the tools, each given as itself or by name, or raise and remove none."""
        if isinstance(tools, str) or callable(tools):
            raise TypeError("tools are given as a list, such as [search]")
        names = {self._name_of(item) for item in tools}
        self._tools = {name: tool for name, tool in self._tools.items() if name not in names}

    async def serve(self, extra: Functions = (), *, agent: str | None = None, pause: Pause | None = None) -> ToolLease:
        """Get the server ready for a prompt to `agent`. `extra` has the tool that collects this run's output."""
        try:
            tools = self._joined(self._tools, extra)
            slot = await self._reserved_slot() if tools else UNRULED
        except UnsupportedError as error:  # the thread's own tools were checked when they were added
            raise UnsupportedError(f"on this server output= needs a Python tool, and {error}") from None
        host = await ToolHost.of(self._runtime)
        serving = ToolLease(host, self._session_id, slot, tools)
        try:
            await host.lend(self._session_id, serving.slot, serving.offers, agent, pause)
        except BaseException:
            await serving.close()
            raise
        return serving

    def _name_of(self, item: Callable[..., Any] | str) -> str:
        name = item.name if isinstance(item, Tool) else item
        for tool in self._tools.values():
            if name in (tool.name, tool.function):
                return tool.name
        raise ValueError(f"this thread has no tool {item!r}; it has {sorted(self._tools)}")

    def _joined(self, tools: Mapping[str, Tool[..., Any]], more: Functions) -> dict[str, Tool[..., Any]]:
        joined = by_name([*tools.values(), *by_name(more).values()])
        for name in joined:
            if len(name) > MAX_LOCAL_NAME:
                raise ValueError(f"a thread's tool has a name of at most {MAX_LOCAL_NAME} characters: rename {name!r}")
        if joined:
            listen_address(self._runtime)  # raises if the server could not call back
        return joined

    async def _reserved_slot(self) -> str:
        if self._slot is None:
            host = await ToolHost.of(self._runtime)
            self._slot = await host.dialect.find_slot(self._session_id)
        if self._slot is None:
            raise UnsupportedError(
                f"session {self._session_id} cannot have Python tools, because this SDK did not make it and it has "
                "no rules that keep them to itself: use a thread from client.threads.start()"
            )
        return self._slot


class ToolLease:
    """The tools of one run, on offer until `close()`."""

    def __init__(self, host: ToolHost, session_id: str, slot: str, tools: Mapping[str, Tool[..., Any]]) -> None:
        self._host = host
        self._session_id = session_id
        self._unruled = slot == UNRULED
        self.slot = slot or shared_slot(tools)
        self._calls = Calls(is_async=host.runtime.io.is_async)
        self.offers = {name: Offer(tool, self._calls, self._image_obstacle) for name, tool in tools.items()}

    def _image_obstacle(self) -> str | None:
        try:
            model = self._calls.wait_for(self._model_at_work())
        except (OpenCorvusError, LookupError) as error:
            return f"the server did not say which model is at work ({error})"
        return self._host.dialect.image_obstacle(model)

    async def _model_at_work(self) -> Any:
        info = (await routes.messages(self._host.runtime, self._session_id, limit=1))[0]["info"]
        names = info.get("model") or info  # a user's message has them one level down
        providers = {each["id"]: each for each in (await routes.providers(self._host.runtime))["providers"]}
        return providers[names["providerID"]]["models"][names["modelID"]]

    def wire_name(self, name: str) -> str:
        """The name under which the model sees a tool."""
        return f"{self._host.name}_{self.slot}_{name}"

    def notes(self) -> list[TextPart]:
        """The parts that each of the run's prompts needs for the model to find the tools."""
        described = {self.wire_name(name): offer.tool.description for name, offer in self.offers.items()}
        return self._host.dialect.notes(self._session_id, described) if described else []

    def owns(self, request: Mapping[str, Any]) -> bool:
        """Whether an approval request, as the server sent it, is for one of this run's own tools."""
        asked = str(self._host.dialect.requested_tool(request))
        own = self.offers.get(name := local_name(asked))
        if own is None or asked == self.wire_name(name):
            return own is not None
        # A fork with no tool rules of its own also sees the same tool under its parent thread's name for it.
        other = self._host.all_offers().get(asked.removeprefix(f"{self._host.name}_"))
        return self._unruled and other is not None and other.tool is own.tool

    def refuse(self) -> None:
        """Start no more calls. The server reaches the tools even while an abort cannot reach the server."""
        if not self._unruled:  # or the calls may be those of another fork
            self._calls.refuse()

    async def close(self) -> None:
        """Take the tools back, and cancel the async ones that still run."""
        self._host.listings.end(id(self.offers))
        if not self._unruled:
            self._calls.cancel()
        if self.offers:
            await self._host.runtime.io.shield(self._host.take_back(self.slot, self.offers))
        if not self._host.offers(self.slot):  # or the calls may be those of another fork
            self._calls.cancel()
