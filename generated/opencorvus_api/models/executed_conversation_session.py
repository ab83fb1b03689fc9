from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExecutedConversationSession(Model):
    _wire: ClassVar = {
        "activity": "activity",
        "agent_id": "agentID",
        "execution_id": "executionID",
        "first_message_time": "firstMessageTime",
        "input_message_id": "inputMessageID",
        "last_message_time": "lastMessageTime",
        "message_ids": "messageIDs",
        "order_key": "orderKey",
        "placement": "placement",
        "session_id": "sessionID",
        "stage": "stage",
        "todo_updated_at": "todoUpdatedAt",
        "todos": "todos",
        "error_reason": "errorReason",
        "first_observed_at": "firstObservedAt",
        "input_preview": "inputPreview",
        "last_display_message_id": "lastDisplayMessageID",
        "last_observed_at": "lastObservedAt",
        "parent_session_id": "parentSessionID",
        "status": "status",
    }

    activity: list[_models.SessionActivity]
    agent_id: str
    execution_id: str
    first_message_time: float
    input_message_id: str
    last_message_time: float
    message_ids: list[str]
    order_key: str
    placement: Literal["top_level"] = "top_level"
    session_id: str
    stage: str
    todo_updated_at: int
    todos: list[_models.Todo]
    error_reason: str | None = None
    first_observed_at: float | None = None
    input_preview: _models.InputPreview | None = None
    last_display_message_id: str | None = None
    last_observed_at: float | None = None
    parent_session_id: str | None = None
    status: Literal["pending", "running", "idle", "completed", "error", "skipped"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExecutedConversationSession")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activity")
        self.activity = (
            [_unions.session_activity(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExecutedConversationSession.activity")
        )
        value = data.get("agentID")
        self.agent_id = value if type(value) is str else mismatch(value, "ExecutedConversationSession.agent_id")
        value = data.get("executionID")
        self.execution_id = value if type(value) is str else mismatch(value, "ExecutedConversationSession.execution_id")
        value = data.get("firstMessageTime")
        self.first_message_time = (
            value if type(value) in NUMBER else mismatch(value, "ExecutedConversationSession.first_message_time")
        )
        value = data.get("inputMessageID")
        self.input_message_id = (
            value if type(value) is str else mismatch(value, "ExecutedConversationSession.input_message_id")
        )
        value = data.get("lastMessageTime")
        self.last_message_time = (
            value if type(value) in NUMBER else mismatch(value, "ExecutedConversationSession.last_message_time")
        )
        value = data.get("messageIDs")
        self.message_ids = (
            [item if type(item) is str else mismatch(item, "ExecutedConversationSession.message_ids") for item in value]
            if type(value) is list
            else mismatch(value, "ExecutedConversationSession.message_ids")
        )
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "ExecutedConversationSession.order_key")
        value = data.get("placement")
        self.placement = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExecutedConversationSession.placement")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "ExecutedConversationSession.session_id")
        value = data.get("stage")
        self.stage = value if type(value) is str else mismatch(value, "ExecutedConversationSession.stage")
        value = data.get("todoUpdatedAt")
        self.todo_updated_at = (
            value if type(value) in NUMBER else mismatch(value, "ExecutedConversationSession.todo_updated_at")
        )
        value = data.get("todos")
        self.todos = (
            [_models.Todo.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExecutedConversationSession.todos")
        )
        value = data.get("errorReason")
        self.error_reason = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExecutedConversationSession.error_reason")
        )
        value = data.get("firstObservedAt")
        self.first_observed_at = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ExecutedConversationSession.first_observed_at")
        )
        value = data.get("inputPreview")
        self.input_preview = None if value is None else _models.InputPreview.from_dict(value)
        value = data.get("lastDisplayMessageID")
        self.last_display_message_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExecutedConversationSession.last_display_message_id")
        )
        value = data.get("lastObservedAt")
        self.last_observed_at = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ExecutedConversationSession.last_observed_at")
        )
        value = data.get("parentSessionID")
        self.parent_session_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExecutedConversationSession.parent_session_id")
        )
        value = data.get("status")
        self.status = (
            value if type(value) is str or value is None else mismatch(value, "ExecutedConversationSession.status")
        )
        return self
