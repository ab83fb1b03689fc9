"""Python tools on OpenCode 2.

The server calls this process over HTTP if it can, because a lost connection to the server then fails no call.
Otherwise this process opens a WebSocket to the server for each run. Either way, a tool has the same name on the server,
and the SDK's plugin shows it to the model under its own name (`python_tools.js`).
"""

from __future__ import annotations

import time
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, WeakValueDictionary

from ..._core.sources import SOURCES
from ..._core.waiting import SharedRequest
from ..._values.thread_settings import stored_settings
from ..._values.tool_names import COMMON_ENTRY, OUTPUT_TOOL, slot_from, slot_of, wire_name
from ...errors import APIStatusError, NetworkError, OpenCorvusError, UnsupportedError
from ..tool_entries import RunTools, ToolConnection, ToolEndpoint, ToolEntries
from . import reader, routes
from .mcp_servers import ConfiguredServers
from .tool_http import HttpEntries
from .tool_reload import ToolReloads

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..._values.wire import Json
    from ..values import ServerRequest

_PLUGIN_METHOD = ("opencorvus-sdk-python-tools", "names")
_POLL_SECONDS = 0.05
# The server refuses input that the SDK would convert, such as a long integer in a string, and drops unknown keys.
# But it checks nothing against a schema that it cannot resolve. The plugin hides this reference from the model.
_UNCHECKED = {"$ref": "#/$defs/checked-by-python"}


class OpenCode2Tools(ToolEntries):
    needs_port = False

    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint) -> None:
        self._runtime = runtime
        self._endpoint = endpoint
        self._http = HttpEntries(runtime, endpoint)
        self._uses_http = bool(runtime.options.tool_url or runtime.settings.is_loopback)
        self._reloads = runtime.per_client(("tool reloads", runtime.directory), lambda: ToolReloads(runtime.io))
        self._statuses = SharedRequest[dict[str, str]](runtime.io)
        self._configured = ConfiguredServers(runtime)
        self._sockets: dict[RunTools, ToolConnection] = {}
        self._shown_names: WeakKeyDictionary[RunTools, dict[str, str]] = WeakKeyDictionary()
        self._slot_locks: WeakValueDictionary[str, AbstractAsyncContextManager[object]] = WeakValueDictionary()

    async def find_slot(self, session_id: str) -> str | None:
        session = await routes.session(self._runtime, session_id)
        return slot_from(session_id) if stored_settings(session.get("metadata") or {}) else None

    async def offer(self, run: RunTools) -> bool:
        statuses = await self._statuses.get(self._http.statuses)
        await self._configured.wait(run, statuses)
        for client in self._http.other_clients_of(run.slot, statuses):
            async with self._reloads.change(run.session_id):
                await self._http.remove_if_crashed(client)
        has_plugin = bool(run.offers) and await self._ask_plugin(run) is not None
        if run.offers:
            extra = _UNCHECKED if has_plugin else {}
            listed = [each | {"inputSchema": extra | each["inputSchema"]} for each in run.definitions.values()]
            async with self._lock_for(run), self._reloads.change(run.session_id):
                await self._connect(run, listed, statuses)
        await self._reloads.wait(self._runtime, run.session_id)
        if has_plugin:
            self._shown_names[run] = await self._wait_for_names(run)
        return True

    async def withdraw(self, run: RunTools) -> None:
        if run.offers:
            run.cancel_calls()
            await self._runtime.io.shield(self._disconnect(run))

    def wire_name(self, run: RunTools, name: str) -> str:
        return self._shown_names.get(run, {}).get(name) or wire_name(COMMON_ENTRY, run.slot, name)

    def owns(self, run: RunTools, request: ServerRequest) -> bool:
        return slot_of(request.permission) == run.slot

    async def may_call(self, run: RunTools, name: str, request_meta: dict[str, object]) -> bool:
        caller = request_meta.get("ai.opencode/sessionID")
        # A sub-agent may call every tool but the one that takes the run's answer.
        while name != OUTPUT_TOOL and isinstance(caller, str) and caller != run.session_id:
            try:
                caller = (await routes.session(self._runtime, caller)).get("parentID")
            except OpenCorvusError:
                return False
        return caller == run.session_id

    async def image_obstacle(self, session_id: str) -> str | None:
        try:
            (step,) = (await routes.messages(self._runtime, session_id, limit=1, type="assistant"))["data"]
            models = {model.id: model for model in map(reader.model_of, await routes.models(self._runtime))}
            model = models[reader.model_name(step["model"]) or ""]
        except (OpenCorvusError, LookupError, ValueError) as error:
            return f"the server did not say which model is at work ({error})"
        return None if "image" in model.inputs else "its modalities on the server have no image input"

    def _lock_for(self, run: RunTools) -> AbstractAsyncContextManager[object]:
        # Two runs of one thread overlap only after the first has made the lock, so there is no race to make it.
        return self._slot_locks.setdefault(run.slot, self._runtime.io.lock())

    async def _connect(self, run: RunTools, listed: list[Json], statuses: dict[str, str]) -> None:
        if self._uses_http:
            if (failure := await self._http.add(run, listed, statuses)) is None:
                return
            if self._runtime.options.tool_url:
                raise self._endpoint.unreachable(failure)
            # The server's address is a forwarded port, as that of a container often is.
            await self._http.remove(run)
            self._uses_http = False
        # When two callers of a key use one name, the server calls the newer, and the older again once that has left.
        call = routes.tool_socket.call(name=f"{COMMON_ENTRY}_{run.slot}")
        self._sockets[run] = socket = self._endpoint.connection(call, run.offers, listed)
        try:
            await socket.open()
        except (APIStatusError, UnsupportedError) as error:
            if isinstance(error, APIStatusError) and error.status_code not in (400, 403, 404, 405, 426):
                raise
            raise UnsupportedError(
                f"cannot offer Python tools, because the server or a proxy before it takes no WebSocket ({error}): "
                "upgrade the server, or give the client tool_url=, the URL at which the server reaches this process"
            ) from error

    async def _disconnect(self, run: RunTools) -> None:
        async with self._lock_for(run), self._reloads.change(run.session_id):
            await self._http.remove(run)
            if socket := self._sockets.pop(run, None):
                await socket.close()

    async def _ask_plugin(self, run: RunTools) -> dict[str, str] | None:
        """Return the names under which the model would see the thread's tools now, or None if there is no plugin."""
        try:
            reply = await routes.plugin_call(self._runtime, *_PLUGIN_METHOD, json={"input": {"slot": run.slot}})
        except APIStatusError as error:
            if error.status_code not in (400, 404):
                raise
            return None
        names: dict[str, str] = reply["output"]
        return names

    async def _wait_for_names(self, run: RunTools) -> dict[str, str]:
        """Wait until the server has all of a run's tools. Other clients' changes can delay them."""
        give_up_at = time.monotonic() + SOURCES.timing.patience
        while missing := sorted(run.offers.keys() - (names := await self._ask_plugin(run) or {}).keys()):
            if time.monotonic() > give_up_at:
                raise NetworkError(
                    f"cannot offer Python tools: the server did not load {missing}, and its log may say why"
                )
            await self._runtime.io.sleep(_POLL_SECONDS)
        return names
