from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AgentView(Model):
    _wire: ClassVar = {
        "messages": "messages",
        "sessions": "sessions",
        "top_level_execution_ids": "topLevelExecutionIDs",
    }

    messages: list[_models.ConversationMessage]
    sessions: list[_models.ConversationSession]
    top_level_execution_ids: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AgentView")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messages")
        self.messages = (
            [_models.ConversationMessage.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "AgentView.messages")
        )
        value = data.get("sessions")
        self.sessions = (
            [_unions.conversation_session(item) for item in value]
            if type(value) is list
            else mismatch(value, "AgentView.sessions")
        )
        value = data.get("topLevelExecutionIDs")
        self.top_level_execution_ids = (
            [item if type(item) is str else mismatch(item, "AgentView.top_level_execution_ids") for item in value]
            if type(value) is list
            else mismatch(value, "AgentView.top_level_execution_ids")
        )
        return self
