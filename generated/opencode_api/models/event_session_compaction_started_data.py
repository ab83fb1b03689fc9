from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionCompactionStartedData(Model):
    _wire: ClassVar = {"reason": "reason", "session_id": "sessionID", "input_id": "inputID"}

    reason: Literal["auto", "manual"] | str
    session_id: str
    input_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionCompactionStartedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "EventSessionCompactionStartedData.reason")
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventSessionCompactionStartedData.session_id")
        )
        value = data.get("inputID")
        self.input_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventSessionCompactionStartedData.input_id")
        )
        return self
