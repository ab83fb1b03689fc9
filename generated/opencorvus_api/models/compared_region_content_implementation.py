from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionContentImplementation(Model):
    _wire: ClassVar = {"content_pixel_ratio": "content_pixel_ratio", "unique_color_count": "unique_color_count"}

    content_pixel_ratio: float
    unique_color_count: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionContentImplementation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content_pixel_ratio")
        self.content_pixel_ratio = (
            value
            if type(value) in NUMBER
            else mismatch(value, "ComparedRegionContentImplementation.content_pixel_ratio")
        )
        value = data.get("unique_color_count")
        self.unique_color_count = (
            value
            if type(value) in NUMBER
            else mismatch(value, "ComparedRegionContentImplementation.unique_color_count")
        )
        return self
