from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionToolCalledData(Model):
    _wire: ClassVar = {
        "id": "id",
        "assistant_message_id": "assistantMessageID",
        "executed": "executed",
        "input": "input",
        "session_id": "sessionID",
        "native": "native",
    }

    id: str
    assistant_message_id: str
    executed: bool
    input: dict[str, Any]
    session_id: str
    native: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionToolCalledData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionToolCalledData.id")
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionToolCalledData.assistant_message_id")
        )
        value = data.get("executed")
        self.executed = value if type(value) is bool else mismatch(value, "EventSessionToolCalledData.executed")
        value = data.get("input")
        self.input = value if type(value) is dict else mismatch(value, "EventSessionToolCalledData.input")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionToolCalledData.session_id")
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionToolCalledData.native")
        )
        return self
