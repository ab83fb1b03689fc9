"""Python tools on OpenCorvus. One MCP entry lists the tools of all of a client's threads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._core.sources import SOURCES
from ..._values.tool_names import CLIENT, COMMON_ENTRY, NO_SLOT, new_ascii_client, slot_in
from ..message_api import routes
from ..message_api.tools import McpStatuses, MessageApiTools, log_failure
from .later_mcp_entry import LaterMcpEntry
from .mcp_entry import McpEntry
from .release_lines import is_later_line
from .tool_listings import Listings

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.attachments import TextPart
    from ..._values.wire import Json
    from ..tool_entries import RunTools, ToolEndpoint
    from ..values import ServerRequest

_IMAGE_ADAPTERS = {
    *(f"@ai-sdk/{name}" for name in ("anthropic", "openai", "google", "amazon-bedrock", "gateway")),
    *("@ai-sdk/google-vertex", "@ai-sdk/google-vertex/anthropic", "@openrouter/ai-sdk-provider"),
}


class OpenCorvusTools(MessageApiTools):
    """The two release lines manage the entry differently. Telling them apart takes requests, so it is done late."""

    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint) -> None:
        super().__init__(runtime, endpoint, endpoint.preset_entry)
        self._entry = McpEntry(runtime, endpoint, self._client_name)
        self._knows_release = False
        # Only the 0.1 line reads the listings, but they must include the runs that began before the line was known.
        self._listings = Listings()

    async def find_slot(self, session_id: str) -> str | None:
        session = await routes.session(self._runtime, session_id)
        if session.get("permission") or not session.get("parentID"):
            return slot_in(session.get("permission"))
        return None if await self.find_slot(session["parentID"]) is None else NO_SLOT

    async def withdraw(self, run: RunTools) -> None:
        self._listings.end(run)
        await super().withdraw(run)

    def notes(self, run: RunTools) -> list[TextPart]:
        descriptions = {self.wire_name(run, name): each["description"] for name, each in run.definitions.items()}
        return self._entry.notes(run.session_id, descriptions) if descriptions else []

    def _image_obstacle_of(self, model: Json) -> str | None:
        # Defect: with any other adapter, the model gets only the image's hash, and the call counts as completed.
        if (adapter := model["api"]["npm"]) not in _IMAGE_ADAPTERS:
            return f"OpenCorvus passes no tool's image through the adapter {adapter}"
        return super()._image_obstacle_of(model)

    def _requested_tool(self, request: ServerRequest) -> str:
        entry = str(request.raw.get("providerID"))
        is_ours = request.raw.get("providerKind") == "mcp" and (entry == COMMON_ENTRY or CLIENT.fullmatch(entry))
        return str(request.raw.get("toolName")) if is_ours else ""

    async def _remove_stale_entries(self, statuses: McpStatuses) -> None:
        if any(map(CLIENT.fullmatch, statuses)):
            await self._learn_release()
        await log_failure(self._entry.remove_stale_entries(statuses))

    async def _admit(self, run: RunTools, statuses: McpStatuses) -> bool:
        if run.offers:
            await self._learn_release()
        slot = self._slot_of(run)
        tools = {f"{slot}_{name}": each | {"name": f"{slot}_{name}"} for name, each in run.definitions.items()}
        if tools:
            if not self._is_open:
                self._open(resources=True)
                self._entry.publish(self._all_offers)
            if not await self._entry.make_ready(run, tools, statuses):
                return False
        self._listings.begin(run, run.session_id, tools)
        return True

    async def _show(self, slot: str, agent: str | None, *, changed: bool) -> None:
        await self._entry.assign_to(agent)

    async def _unregister(self) -> None:
        await self._entry.unregister()

    async def _learn_release(self) -> None:
        if not self._knows_release and await is_later_line(self._runtime):
            # This line's note names the entry to the model, so the entry needs a name that a model can copy.
            self._client_name = self._endpoint.preset_entry or SOURCES.make_id("client", new_ascii_client())
            self._entry = LaterMcpEntry(self._runtime, self._endpoint, self._client_name, self._listings)
        self._knows_release = True
