from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventPtyExitedData(Model):
    _wire: ClassVar = {"id": "id", "exit_code": "exitCode"}

    id: str
    exit_code: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventPtyExitedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventPtyExitedData.id")
        value = data.get("exitCode")
        self.exit_code = value if type(value) in NUMBER else mismatch(value, "EventPtyExitedData.exit_code")
        return self
