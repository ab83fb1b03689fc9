from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogInspectionWorkflow(Model):
    _wire: ClassVar = {"id": "id", "description": "description", "label": "label", "node_count": "node_count"}

    id: str
    description: str
    label: str
    node_count: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogInspectionWorkflow")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspectionWorkflow.id")
        value = data.get("description")
        self.description = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspectionWorkflow.description")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspectionWorkflow.label")
        value = data.get("node_count")
        self.node_count = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadCatalogInspectionWorkflow.node_count")
        )
        return self
