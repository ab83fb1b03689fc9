from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConversationView(Model):
    _wire: ClassVar = {"messages": "messages", "sessions": "sessions", "top_level_session_ids": "topLevelSessionIDs"}

    messages: list[_models.ConversationMessage]
    sessions: list[_models.ConversationSession]
    top_level_session_ids: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConversationView")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messages")
        self.messages = (
            [_models.ConversationMessage.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ConversationView.messages")
        )
        value = data.get("sessions")
        self.sessions = (
            [_unions.conversation_session(item) for item in value]
            if type(value) is list
            else mismatch(value, "ConversationView.sessions")
        )
        value = data.get("topLevelSessionIDs")
        self.top_level_session_ids = (
            [item if type(item) is str else mismatch(item, "ConversationView.top_level_session_ids") for item in value]
            if type(value) is list
            else mismatch(value, "ConversationView.top_level_session_ids")
        )
        return self
