from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparisonGuidanceSideBySideLegend(Model):
    _wire: ClassVar = {
        "instruction": "instruction",
        "left": "left",
        "right": "right",
        "source_of_truth": "source_of_truth",
    }

    instruction: Literal["Compare the right implementation against the left reference; do not reverse them."] = (
        "Compare the right implementation against the left reference; do not reverse them."
    )
    left: _models.ComparisonGuidanceSideBySideLegendLeft
    right: _models.ComparisonGuidanceSideBySideLegendRight
    source_of_truth: Literal["left"] = "left"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparisonGuidanceSideBySideLegend")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("instruction")
        self.instruction = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ComparisonGuidanceSideBySideLegend.instruction")
        )
        value = data.get("left")
        self.left = _models.ComparisonGuidanceSideBySideLegendLeft.from_dict(value)
        value = data.get("right")
        self.right = _models.ComparisonGuidanceSideBySideLegendRight.from_dict(value)
        value = data.get("source_of_truth")
        self.source_of_truth = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ComparisonGuidanceSideBySideLegend.source_of_truth")
        )
        return self
