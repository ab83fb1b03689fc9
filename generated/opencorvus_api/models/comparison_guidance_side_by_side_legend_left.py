from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparisonGuidanceSideBySideLegendLeft(Model):
    _wire: ClassVar = {"label": "label", "meaning": "meaning", "role": "role"}

    label: Literal["LEFT: source/reference image"] = "LEFT: source/reference image"
    meaning: Literal["Expected visual source of truth."] = "Expected visual source of truth."
    role: Literal["source_reference"] = "source_reference"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparisonGuidanceSideBySideLegendLeft")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("label")
        self.label = (
            cast(Any, value) if type(value) is str else mismatch(value, "ComparisonGuidanceSideBySideLegendLeft.label")
        )
        value = data.get("meaning")
        self.meaning = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ComparisonGuidanceSideBySideLegendLeft.meaning")
        )
        value = data.get("role")
        self.role = (
            cast(Any, value) if type(value) is str else mismatch(value, "ComparisonGuidanceSideBySideLegendLeft.role")
        )
        return self
