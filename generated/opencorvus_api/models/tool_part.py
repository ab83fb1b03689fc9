from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolPart(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "call_id": "callID",
        "message_id": "messageID",
        "session_id": "sessionID",
        "state": "state",
        "tool": "tool",
        "metadata": "metadata",
        "order_key": "orderKey",
    }

    id: str
    type: Literal["tool"] = "tool"
    call_id: str
    message_id: str
    session_id: str
    state: _models.ToolState
    tool: str
    metadata: dict[str, Any] | None = None
    order_key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ToolPart.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ToolPart.type")
        value = data.get("callID")
        self.call_id = value if type(value) is str else mismatch(value, "ToolPart.call_id")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "ToolPart.message_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "ToolPart.session_id")
        value = data.get("state")
        self.state = _unions.tool_state(value) if type(value) is dict else mismatch(value, "ToolPart.state")
        value = data.get("tool")
        self.tool = value if type(value) is str else mismatch(value, "ToolPart.tool")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "ToolPart.metadata")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str or value is None else mismatch(value, "ToolPart.order_key")
        return self
