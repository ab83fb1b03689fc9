from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolStatePending(Model):
    _wire: ClassVar = {"input": "input", "raw": "raw", "status": "status", "time": "time"}
    _required: ClassVar = ("input",)

    input: Any
    raw: str
    status: Literal["pending"] = "pending"
    time: _models.StartTime | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolStatePending")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value
        value = data.get("raw")
        self.raw = value if type(value) is str else mismatch(value, "ToolStatePending.raw")
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "ToolStatePending.status")
        value = data.get("time")
        self.time = None if value is None else _models.StartTime.from_dict(value)
        return self
