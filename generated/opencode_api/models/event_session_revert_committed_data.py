from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionRevertCommittedData(Model):
    _wire: ClassVar = {"session_id": "sessionID", "to": "to"}

    session_id: str
    to: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionRevertCommittedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionRevertCommittedData.session_id")
        value = data.get("to")
        self.to = value if type(value) is str else mismatch(value, "EventSessionRevertCommittedData.to")
        return self
