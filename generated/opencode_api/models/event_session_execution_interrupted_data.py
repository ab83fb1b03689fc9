from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionExecutionInterruptedData(Model):
    _wire: ClassVar = {"reason": "reason", "session_id": "sessionID"}

    reason: Literal["user", "shutdown", "superseded", "inactivity"] | str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionExecutionInterruptedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "EventSessionExecutionInterruptedData.reason")
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "EventSessionExecutionInterruptedData.session_id")
        )
        return self
