from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionVisual(Model):
    _wire: ClassVar = {
        "dimensions_match": "dimensions_match",
        "mismatched_pixels": "mismatched_pixels",
        "overall_score": "overall_score",
        "pixel_diff_percent": "pixel_diff_percent",
        "ssim_score": "ssim_score",
        "total_pixels": "total_pixels",
    }

    dimensions_match: bool
    mismatched_pixels: float
    overall_score: float
    pixel_diff_percent: float
    ssim_score: float
    total_pixels: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionVisual")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("dimensions_match")
        self.dimensions_match = (
            value if type(value) is bool else mismatch(value, "ComparedRegionVisual.dimensions_match")
        )
        value = data.get("mismatched_pixels")
        self.mismatched_pixels = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionVisual.mismatched_pixels")
        )
        value = data.get("overall_score")
        self.overall_score = value if type(value) in NUMBER else mismatch(value, "ComparedRegionVisual.overall_score")
        value = data.get("pixel_diff_percent")
        self.pixel_diff_percent = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionVisual.pixel_diff_percent")
        )
        value = data.get("ssim_score")
        self.ssim_score = value if type(value) in NUMBER else mismatch(value, "ComparedRegionVisual.ssim_score")
        value = data.get("total_pixels")
        self.total_pixels = value if type(value) in NUMBER else mismatch(value, "ComparedRegionVisual.total_pixels")
        return self
