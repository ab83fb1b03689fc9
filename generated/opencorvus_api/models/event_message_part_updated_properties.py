from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMessagePartUpdatedProperties(Model):
    _wire: ClassVar = {"part": "part", "order_key": "orderKey"}

    part: _models.Part
    order_key: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMessagePartUpdatedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("part")
        self.part = (
            _unions.part(value) if type(value) is dict else mismatch(value, "EventMessagePartUpdatedProperties.part")
        )
        value = data.get("orderKey")
        self.order_key = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventMessagePartUpdatedProperties.order_key")
        )
        return self
