from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparisonGuidanceInspectionChecklistItem(Model):
    _wire: ClassVar = {"id": "id", "inspect_for": "inspect_for", "label": "label"}

    id: str
    inspect_for: str
    label: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparisonGuidanceInspectionChecklistItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ComparisonGuidanceInspectionChecklistItem.id")
        value = data.get("inspect_for")
        self.inspect_for = (
            value if type(value) is str else mismatch(value, "ComparisonGuidanceInspectionChecklistItem.inspect_for")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ComparisonGuidanceInspectionChecklistItem.label")
        return self
