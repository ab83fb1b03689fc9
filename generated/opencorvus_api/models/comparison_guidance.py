from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparisonGuidance(Model):
    _wire: ClassVar = {"inspection_checklist": "inspection_checklist", "side_by_side_legend": "side_by_side_legend"}

    inspection_checklist: list[_models.ComparisonGuidanceInspectionChecklistItem]
    side_by_side_legend: _models.ComparisonGuidanceSideBySideLegend

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparisonGuidance")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("inspection_checklist")
        self.inspection_checklist = (
            [_models.ComparisonGuidanceInspectionChecklistItem.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ComparisonGuidance.inspection_checklist")
        )
        value = data.get("side_by_side_legend")
        self.side_by_side_legend = _models.ComparisonGuidanceSideBySideLegend.from_dict(value)
        return self
