from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageAssistantTool(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "name": "name",
        "state": "state",
        "time": "time",
        "executed": "executed",
        "native": "native",
    }

    id: str
    type: Literal["tool"] = "tool"
    name: str
    state: _models.SessionMessageAssistantToolState
    time: _models.SessionMessageAssistantToolTime
    executed: bool | None = None
    native: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageAssistantTool")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageAssistantTool.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageAssistantTool.type")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SessionMessageAssistantTool.name")
        value = data.get("state")
        self.state = (
            _unions.session_message_assistant_tool_state(value)
            if type(value) is dict
            else mismatch(value, "SessionMessageAssistantTool.state")
        )
        value = data.get("time")
        self.time = _models.SessionMessageAssistantToolTime.from_dict(value)
        value = data.get("executed")
        self.executed = (
            value if type(value) is bool or value is None else mismatch(value, "SessionMessageAssistantTool.executed")
        )
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageAssistantTool.native")
        )
        return self
