from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class StructuredOutputPayloadErrorData(Model):
    _wire: ClassVar = {"message": "message", "reason": "reason"}

    message: str
    reason: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "StructuredOutputPayloadErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "StructuredOutputPayloadErrorData.message")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "StructuredOutputPayloadErrorData.reason")
        return self
