from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogInspectionSelector(Model):
    _wire: ClassVar = {"selection_guidance": "selection_guidance", "summary": "summary"}

    selection_guidance: str
    summary: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogInspectionSelector")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("selection_guidance")
        self.selection_guidance = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspectionSelector.selection_guidance")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspectionSelector.summary")
        return self
