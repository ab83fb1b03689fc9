from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionDeleteResidueItem(Model):
    _wire: ClassVar = {"message": "message", "path": "path"}

    message: str | None = None
    path: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionDeleteResidueItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = (
            value if type(value) is str or value is None else mismatch(value, "SessionDeleteResidueItem.message")
        )
        value = data.get("path")
        self.path = value if type(value) is str or value is None else mismatch(value, "SessionDeleteResidueItem.path")
        return self
