from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MessageOutputLengthErrorData(Model):
    _wire: ClassVar = {"effective_output_limit": "effectiveOutputLimit", "message": "message"}

    effective_output_limit: int | None = None
    message: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MessageOutputLengthErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("effectiveOutputLimit")
        self.effective_output_limit = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "MessageOutputLengthErrorData.effective_output_limit")
        )
        value = data.get("message")
        self.message = (
            value if type(value) is str or value is None else mismatch(value, "MessageOutputLengthErrorData.message")
        )
        return self
