from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ContextOverflowErrorData(Model):
    _wire: ClassVar = {"message": "message", "response_body": "responseBody"}

    message: str
    response_body: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ContextOverflowErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ContextOverflowErrorData.message")
        value = data.get("responseBody")
        self.response_body = (
            value if type(value) is str or value is None else mismatch(value, "ContextOverflowErrorData.response_body")
        )
        return self
