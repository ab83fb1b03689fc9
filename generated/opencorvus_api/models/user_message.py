from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UserMessage(Model):
    _wire: ClassVar = {
        "id": "id",
        "agent": "agent",
        "model": "model",
        "role": "role",
        "session_id": "sessionID",
        "time": "time",
        "agent_id": "agentID",
        "author": "author",
        "channel": "channel",
        "extra": "extra",
        "format": "format",
        "include_mcp_tools": "includeMcpTools",
        "order_key": "orderKey",
        "origin_source": "originSource",
        "parent_session_id": "parentSessionID",
        "pending_delivery": "pendingDelivery",
        "resolved_role": "resolvedRole",
        "session_agent_id": "sessionAgentID",
        "summary": "summary",
        "tools": "tools",
        "variant": "variant",
    }

    id: str
    agent: str
    model: _models.ModelRef
    role: Literal["user"] = "user"
    session_id: str
    time: _models.CreatedTime
    agent_id: str | None = None
    author: str | None = None
    channel: str | None = None
    extra: dict[str, Any] | None = None
    format: _models.OutputFormat | None = None
    include_mcp_tools: bool | None = None
    order_key: str | None = None
    origin_source: str | None = None
    parent_session_id: str | None = None
    pending_delivery: bool | None = None
    resolved_role: str | None = None
    session_agent_id: str | None = None
    summary: _models.UserMessageSummary | None = None
    tools: dict[str, bool] | None = None
    variant: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UserMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "UserMessage.id")
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "UserMessage.agent")
        value = data.get("model")
        self.model = _models.ModelRef.from_dict(value)
        value = data.get("role")
        self.role = cast(Any, value) if type(value) is str else mismatch(value, "UserMessage.role")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "UserMessage.session_id")
        value = data.get("time")
        self.time = _models.CreatedTime.from_dict(value)
        value = data.get("agentID")
        self.agent_id = value if type(value) is str or value is None else mismatch(value, "UserMessage.agent_id")
        value = data.get("author")
        self.author = value if type(value) is str or value is None else mismatch(value, "UserMessage.author")
        value = data.get("channel")
        self.channel = value if type(value) is str or value is None else mismatch(value, "UserMessage.channel")
        value = data.get("extra")
        self.extra = value if type(value) is dict or value is None else mismatch(value, "UserMessage.extra")
        value = data.get("format")
        self.format = (
            _unions.output_format(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "UserMessage.format")
        )
        value = data.get("includeMcpTools")
        self.include_mcp_tools = (
            value if type(value) is bool or value is None else mismatch(value, "UserMessage.include_mcp_tools")
        )
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "UserMessage.order_key")
        value = data.get("originSource")
        self.origin_source = (
            value if type(value) is str or value is None else mismatch(value, "UserMessage.origin_source")
        )
        value = data.get("parentSessionID")
        self.parent_session_id = (
            value if type(value) is str or value is None else mismatch(value, "UserMessage.parent_session_id")
        )
        value = data.get("pendingDelivery")
        self.pending_delivery = (
            value if type(value) is bool or value is None else mismatch(value, "UserMessage.pending_delivery")
        )
        value = data.get("resolvedRole")
        self.resolved_role = (
            value if type(value) is str or value is None else mismatch(value, "UserMessage.resolved_role")
        )
        value = data.get("sessionAgentID")
        self.session_agent_id = (
            value if type(value) is str or value is None else mismatch(value, "UserMessage.session_agent_id")
        )
        value = data.get("summary")
        self.summary = None if value is None else _models.UserMessageSummary.from_dict(value)
        value = data.get("tools")
        self.tools = (
            {key: item if type(item) is bool else mismatch(item, "UserMessage.tools") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "UserMessage.tools")
        )
        value = data.get("variant")
        self.variant = value if type(value) is str or value is None else mismatch(value, "UserMessage.variant")
        return self
