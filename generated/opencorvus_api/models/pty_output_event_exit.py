from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PtyOutputEventExit(Model):
    _wire: ClassVar = {"type": "type", "code": "code", "reason": "reason"}

    type: Literal["exit"] = "exit"
    code: float
    reason: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PtyOutputEventExit")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "PtyOutputEventExit.type")
        value = data.get("code")
        self.code = value if type(value) in NUMBER else mismatch(value, "PtyOutputEventExit.code")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "PtyOutputEventExit.reason")
        return self
