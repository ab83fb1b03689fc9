from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivityTool(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "order_key": "orderKey",
        "state": "state",
        "tool": "tool",
        "call_id": "callID",
    }

    id: str
    type: Literal["tool"] = "tool"
    order_key: str
    state: dict[str, Any]
    tool: str
    call_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivityTool")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivityTool.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivityTool.type")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivityTool.order_key")
        value = data.get("state")
        self.state = value if type(value) is dict else mismatch(value, "SessionActivityTool.state")
        value = data.get("tool")
        self.tool = value if type(value) is str else mismatch(value, "SessionActivityTool.tool")
        value = data.get("callID")
        self.call_id = value if type(value) is str or value is None else mismatch(value, "SessionActivityTool.call_id")
        return self
