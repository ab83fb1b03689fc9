from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparisonGuidanceSideBySideLegendRight(Model):
    _wire: ClassVar = {"label": "label", "meaning": "meaning", "role": "role"}

    label: Literal["RIGHT: rendered/local implementation"] = "RIGHT: rendered/local implementation"
    meaning: Literal["Actual implementation under review."] = "Actual implementation under review."
    role: Literal["local_implementation"] = "local_implementation"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparisonGuidanceSideBySideLegendRight")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("label")
        self.label = (
            cast(Any, value) if type(value) is str else mismatch(value, "ComparisonGuidanceSideBySideLegendRight.label")
        )
        value = data.get("meaning")
        self.meaning = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ComparisonGuidanceSideBySideLegendRight.meaning")
        )
        value = data.get("role")
        self.role = (
            cast(Any, value) if type(value) is str else mismatch(value, "ComparisonGuidanceSideBySideLegendRight.role")
        )
        return self
