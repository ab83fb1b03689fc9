from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionInstructionsUpdatedData(Model):
    _wire: ClassVar = {"delta": "delta", "session_id": "sessionID", "text": "text"}

    delta: dict[str, Any]
    session_id: str
    text: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionInstructionsUpdatedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("delta")
        self.delta = value if type(value) is dict else mismatch(value, "EventSessionInstructionsUpdatedData.delta")
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventSessionInstructionsUpdatedData.session_id")
        )
        value = data.get("text")
        self.text = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventSessionInstructionsUpdatedData.text")
        )
        return self
