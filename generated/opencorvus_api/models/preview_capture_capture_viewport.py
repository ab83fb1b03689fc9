from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PreviewCaptureCaptureViewport(Model):
    _wire: ClassVar = {"capped": "capped", "height": "height", "width": "width"}

    capped: bool
    height: float
    width: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PreviewCaptureCaptureViewport")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("capped")
        self.capped = value if type(value) is bool else mismatch(value, "PreviewCaptureCaptureViewport.capped")
        value = data.get("height")
        self.height = value if type(value) in NUMBER else mismatch(value, "PreviewCaptureCaptureViewport.height")
        value = data.get("width")
        self.width = value if type(value) in NUMBER else mismatch(value, "PreviewCaptureCaptureViewport.width")
        return self
