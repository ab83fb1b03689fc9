from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelImageInputTooLargeErrorData(Model):
    _wire: ClassVar = {
        "height": "height",
        "max_dimension": "maxDimension",
        "message": "message",
        "mime": "mime",
        "source": "source",
        "width": "width",
        "blank_margin_crop": "blankMarginCrop",
        "max_pixels": "maxPixels",
        "original_height": "originalHeight",
        "original_width": "originalWidth",
        "pixels": "pixels",
    }

    height: float
    max_dimension: float
    message: str
    mime: str
    source: str
    width: float
    blank_margin_crop: _models.ModelImageInputTooLargeErrorDataBlankMarginCrop | None = None
    max_pixels: float | None = None
    original_height: float | None = None
    original_width: float | None = None
    pixels: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelImageInputTooLargeErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("height")
        self.height = value if type(value) in NUMBER else mismatch(value, "ModelImageInputTooLargeErrorData.height")
        value = data.get("maxDimension")
        self.max_dimension = (
            value if type(value) in NUMBER else mismatch(value, "ModelImageInputTooLargeErrorData.max_dimension")
        )
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ModelImageInputTooLargeErrorData.message")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "ModelImageInputTooLargeErrorData.mime")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "ModelImageInputTooLargeErrorData.source")
        value = data.get("width")
        self.width = value if type(value) in NUMBER else mismatch(value, "ModelImageInputTooLargeErrorData.width")
        value = data.get("blankMarginCrop")
        self.blank_margin_crop = (
            None if value is None else _models.ModelImageInputTooLargeErrorDataBlankMarginCrop.from_dict(value)
        )
        value = data.get("maxPixels")
        self.max_pixels = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ModelImageInputTooLargeErrorData.max_pixels")
        )
        value = data.get("originalHeight")
        self.original_height = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ModelImageInputTooLargeErrorData.original_height")
        )
        value = data.get("originalWidth")
        self.original_width = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ModelImageInputTooLargeErrorData.original_width")
        )
        value = data.get("pixels")
        self.pixels = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ModelImageInputTooLargeErrorData.pixels")
        )
        return self
