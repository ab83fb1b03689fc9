from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionToolFailedData(Model):
    _wire: ClassVar = {
        "id": "id",
        "assistant_message_id": "assistantMessageID",
        "error": "error",
        "executed": "executed",
        "session_id": "sessionID",
        "content": "content",
        "metadata": "metadata",
        "native": "native",
    }

    id: str
    assistant_message_id: str
    error: _models.SessionStructuredError
    executed: bool
    session_id: str
    content: list[_models.ToolContent] | None = None
    metadata: dict[str, Any] | None = None
    native: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionToolFailedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionToolFailedData.id")
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionToolFailedData.assistant_message_id")
        )
        value = data.get("error")
        self.error = _models.SessionStructuredError.from_dict(value)
        value = data.get("executed")
        self.executed = value if type(value) is bool else mismatch(value, "EventSessionToolFailedData.executed")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionToolFailedData.session_id")
        value = data.get("content")
        self.content = (
            [_unions.tool_content(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "EventSessionToolFailedData.content")
        )
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionToolFailedData.metadata")
        )
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionToolFailedData.native")
        )
        return self
