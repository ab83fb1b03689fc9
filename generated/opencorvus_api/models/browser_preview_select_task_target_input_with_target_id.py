from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class BrowserPreviewSelectTaskTargetInputWithTargetID(Model):
    _wire: ClassVar = {"target_id": "targetID"}

    target_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "BrowserPreviewSelectTaskTargetInputWithTargetID")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("targetID")
        self.target_id = (
            value
            if type(value) is str
            else mismatch(value, "BrowserPreviewSelectTaskTargetInputWithTargetID.target_id")
        )
        return self
