from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogSummarySelector(Model):
    _wire: ClassVar = {
        "id": "id",
        "instructions": "instructions",
        "instructions_path": "instructions_path",
        "label": "label",
        "ref": "ref",
        "selection_guidance": "selection_guidance",
        "summary": "summary",
        "description": "description",
    }

    id: str
    instructions: str
    instructions_path: Literal["selector.md"] = "selector.md"
    label: str
    ref: str
    selection_guidance: str
    summary: str
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogSummarySelector")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummarySelector.id")
        value = data.get("instructions")
        self.instructions = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummarySelector.instructions")
        )
        value = data.get("instructions_path")
        self.instructions_path = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogSummarySelector.instructions_path")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummarySelector.label")
        value = data.get("ref")
        self.ref = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummarySelector.ref")
        value = data.get("selection_guidance")
        self.selection_guidance = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummarySelector.selection_guidance")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummarySelector.summary")
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogSummarySelector.description")
        )
        return self
