from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ObservationFailure(Model):
    _wire: ClassVar = {"message": "message", "phase": "phase"}

    message: str
    phase: Literal["snapshot_patch"] = "snapshot_patch"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ObservationFailure")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ObservationFailure.message")
        value = data.get("phase")
        self.phase = cast(Any, value) if type(value) is str else mismatch(value, "ObservationFailure.phase")
        return self
