from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionViewedData(Model):
    _wire: ClassVar = {"idle": "idle", "session_id": "sessionID"}

    idle: float
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionViewedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("idle")
        self.idle = value if type(value) in NUMBER else mismatch(value, "EventSessionViewedData.idle")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionViewedData.session_id")
        return self
