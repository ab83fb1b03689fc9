from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionToolSuccessData(Model):
    _wire: ClassVar = {
        "id": "id",
        "assistant_message_id": "assistantMessageID",
        "content": "content",
        "executed": "executed",
        "session_id": "sessionID",
        "metadata": "metadata",
        "native": "native",
    }

    id: str
    assistant_message_id: str
    content: list[_models.ToolContent]
    executed: bool
    session_id: str
    metadata: dict[str, Any] | None = None
    native: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionToolSuccessData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionToolSuccessData.id")
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionToolSuccessData.assistant_message_id")
        )
        value = data.get("content")
        self.content = (
            [_unions.tool_content(item) for item in value]
            if type(value) is list
            else mismatch(value, "EventSessionToolSuccessData.content")
        )
        value = data.get("executed")
        self.executed = value if type(value) is bool else mismatch(value, "EventSessionToolSuccessData.executed")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionToolSuccessData.session_id")
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionToolSuccessData.metadata")
        )
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionToolSuccessData.native")
        )
        return self
