from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelImageInputTooLargeErrorDataBlankMarginCrop(Model):
    _wire: ClassVar = {
        "height": "height",
        "original_height": "originalHeight",
        "original_width": "originalWidth",
        "width": "width",
        "trim_offset_left": "trimOffsetLeft",
        "trim_offset_top": "trimOffsetTop",
    }

    height: float
    original_height: float
    original_width: float
    width: float
    trim_offset_left: float | None = None
    trim_offset_top: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelImageInputTooLargeErrorDataBlankMarginCrop")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("height")
        self.height = (
            value
            if type(value) in NUMBER
            else mismatch(value, "ModelImageInputTooLargeErrorDataBlankMarginCrop.height")
        )
        value = data.get("originalHeight")
        self.original_height = (
            value
            if type(value) in NUMBER
            else mismatch(value, "ModelImageInputTooLargeErrorDataBlankMarginCrop.original_height")
        )
        value = data.get("originalWidth")
        self.original_width = (
            value
            if type(value) in NUMBER
            else mismatch(value, "ModelImageInputTooLargeErrorDataBlankMarginCrop.original_width")
        )
        value = data.get("width")
        self.width = (
            value if type(value) in NUMBER else mismatch(value, "ModelImageInputTooLargeErrorDataBlankMarginCrop.width")
        )
        value = data.get("trimOffsetLeft")
        self.trim_offset_left = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ModelImageInputTooLargeErrorDataBlankMarginCrop.trim_offset_left")
        )
        value = data.get("trimOffsetTop")
        self.trim_offset_top = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ModelImageInputTooLargeErrorDataBlankMarginCrop.trim_offset_top")
        )
        return self
