from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalProjectMemoryAcknowledgeNoticeResult(Model):
    _wire: ClassVar = {"acknowledged": "acknowledged"}

    acknowledged: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalProjectMemoryAcknowledgeNoticeResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acknowledged")
        self.acknowledged = (
            value
            if type(value) is bool
            else mismatch(value, "ExperimentalProjectMemoryAcknowledgeNoticeResult.acknowledged")
        )
        return self
