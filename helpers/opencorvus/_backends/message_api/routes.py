"""The operations that helpers call on either server, with replies as plain JSON.

The generated models describe OpenCorvus, so OpenCode's replies cannot be decoded into them. The methods and paths
still come from the contract: a test fails if an operation named here is gone or deprecated.
"""

from __future__ import annotations

from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from opencorvus_api.codec import UNSET
from opencorvus_api.runtime import Call, Operation

from ..._core import retry
from ..._core.outgoing import PLACEHOLDER
from ..._core.waiting import SharedRequest
from ...errors import OpenCorvusError

if TYPE_CHECKING:
    from ..._runtime import Runtime


class Route:
    """A generated operation, named by its module under `opencorvus_api.api`, which loads on first use."""

    def __init__(self, module: str, *, path: str | None = None) -> None:
        """`path` is that of a server's own variant of the operation."""
        self.module = module
        self._changes = {"path": path} if path else {}

    @cached_property
    def operation(self) -> Operation[Any]:
        """The operation, about the client's project, and with nothing to decode its replies."""
        generated = import_module(f"opencorvus_api.api.{self.module}").OPERATION
        return Operation(**vars(generated) | {"decode": lambda reply: reply, "default_directory": True} | self._changes)

    def call(self, *ids: str, json: object = UNSET, **query: object) -> Call[Any]:
        """The call, with `ids` for the path's parameters in their order."""
        path = dict(zip(PLACEHOLDER.findall(self.operation.path), ids, strict=True))
        return Call(self.operation, path=path, query=query, json=json)

    async def __call__(self, runtime: Runtime, *ids: str, json: object = UNSET, **query: object) -> Any:
        return await runtime.connection.fetch_json(self.call(*ids, json=json, **query))

    async def read_now(self, runtime: Runtime) -> Any:
        """The reply to a request that began after this call. Runs that start together share one, and its error."""

        async def request() -> Any:
            try:
                return await self(runtime)
            except OpenCorvusError as error:
                return error

        shared = runtime.per_identity(self.module, lambda: SharedRequest[Any](runtime.io), scope=runtime.io.loop())
        if isinstance(reply := await shared.get(request), OpenCorvusError):
            raise reply
        return reply


class Setter(Route):
    """A route that leaves the same state however often it is called, so that it is tried again as a read is."""

    async def __call__(self, runtime: Runtime, *ids: str, json: object = UNSET, **query: object) -> Any:
        call = self.call(*ids, json=json, **query)
        return await retry.repeat(
            call.operation.id,
            lambda: runtime.connection.fetch_json(call),
            retries=runtime.settings.max_retries,
            sleep=runtime.connection.sender.closed.wait,
            when=lambda error: retry.is_transient(error) and not isinstance(error.__cause__, retry.UNSENT),
        )


agents = Route("app.agents")
config = Route("config.get")
providers = Route("config.providers")
path = Route("path.get")
tools = Route("tool.list_")
tool_ids = Route("tool.ids")
files = Route("file.list_")
events = Route("event.subscribe")
health = Route("global_.health")
dispose = Route("global_.dispose")
dispose_project = Route("instance.dispose")
create_session = Route("session.create")
session = Route("session.get")
update_session = Setter("session.update")
delete_session = Route("session.delete")
sessions = Route("session.list_")
all_sessions = Route("session.list_global")
statuses = Route("session.status")
children = Route("session.children")
fork = Route("session.fork")
configure_session = Setter("session.config_update")
prompt = Route("session.prompt")
summarize = Route("session.summarize")
abort = Route("session.abort")
messages = Route("session.messages")
message = Route("session.message")
update_part = Setter("part.update")
permissions = Route("permission.list_")
permission_history = Route("permission.history")
reply_permission = Route("permission.reply")
questions = Route("question.list_")
reply_question = Route("question.reply")
reject_question = Route("question.reject")
reply_interaction = Route("interaction.reply")
reject_interaction = Route("interaction.reject")
mcp_status = Route("mcp.status")
add_mcp = Setter("mcp.add")
remove_mcp = Route("mcp.remove")
connect_mcp = Setter("mcp.connect")
disconnect_mcp = Setter("mcp.disconnect")
mcp_resources = Route("experimental.resource_list")
chat_capability = Route("chat.capability_get")
set_chat_capability = Setter("chat.capability_update")
work_capability = Route("work.capability_get")
set_work_capability = Setter("work.capability_update")
transcript = Route("task.transcript")
