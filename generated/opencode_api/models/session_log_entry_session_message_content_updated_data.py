from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionLogEntrySessionMessageContentUpdatedData(Model):
    _wire: ClassVar = {"content": "content", "message_id": "messageID", "session_id": "sessionID"}

    content: list[_models.SessionMessageAssistantContentItem]
    message_id: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionLogEntrySessionMessageContentUpdatedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = (
            [_unions.session_message_assistant_content_item(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionLogEntrySessionMessageContentUpdatedData.content")
        )
        value = data.get("messageID")
        self.message_id = (
            value
            if type(value) is str
            else mismatch(value, "SessionLogEntrySessionMessageContentUpdatedData.message_id")
        )
        value = data.get("sessionID")
        self.session_id = (
            value
            if type(value) is str
            else mismatch(value, "SessionLogEntrySessionMessageContentUpdatedData.session_id")
        )
        return self
