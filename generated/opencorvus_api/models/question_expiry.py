from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class QuestionExpiry(Model):
    _wire: ClassVar = {"origin": "origin", "time_expires": "timeExpires", "timeout_ms": "timeoutMs"}

    origin: Literal["deadline"] = "deadline"
    time_expires: int
    timeout_ms: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "QuestionExpiry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("origin")
        self.origin = cast(Any, value) if type(value) is str else mismatch(value, "QuestionExpiry.origin")
        value = data.get("timeExpires")
        self.time_expires = value if type(value) in NUMBER else mismatch(value, "QuestionExpiry.time_expires")
        value = data.get("timeoutMs")
        self.timeout_ms = value if type(value) in NUMBER else mismatch(value, "QuestionExpiry.timeout_ms")
        return self
