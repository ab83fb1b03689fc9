from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConvergenceFailureWriteError(Model):
    _wire: ClassVar = {"message": "message", "part_id": "part_id"}

    message: str
    part_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConvergenceFailureWriteError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ConvergenceFailureWriteError.message")
        value = data.get("part_id")
        self.part_id = value if type(value) is str else mismatch(value, "ConvergenceFailureWriteError.part_id")
        return self
