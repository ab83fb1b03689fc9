from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventPtyExitedProperties(Model):
    _wire: ClassVar = {"id": "id", "exit_code": "exitCode"}
    _required: ClassVar = ("exit_code",)

    id: str
    exit_code: float | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventPtyExitedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventPtyExitedProperties.id")
        value = data.get("exitCode")
        self.exit_code = (
            value if type(value) in NUMBER or value is None else mismatch(value, "EventPtyExitedProperties.exit_code")
        )
        return self
