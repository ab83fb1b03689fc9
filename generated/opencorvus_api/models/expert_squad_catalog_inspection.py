from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogInspection(Model):
    _wire: ClassVar = {
        "id": "id",
        "built_in": "built_in",
        "display_label": "display_label",
        "label": "label",
        "name": "name",
        "next_workflow_cursor": "next_workflow_cursor",
        "product_pillars": "product_pillars",
        "selector": "selector",
        "source": "source",
        "version": "version",
        "workflow_count": "workflow_count",
        "workflows": "workflows",
        "description": "description",
        "system_role": "system_role",
    }
    _required: ClassVar = ("next_workflow_cursor",)

    id: str
    built_in: bool
    display_label: str
    label: str
    name: str
    next_workflow_cursor: str | None
    product_pillars: list[Literal["code", "work"] | str]
    selector: _models.ExpertSquadCatalogInspectionSelector
    source: _models.ExpertSquadCatalogInspectionSource
    version: str
    workflow_count: int
    workflows: list[_models.ExpertSquadCatalogInspectionWorkflow]
    description: str | None = None
    system_role: Literal["expert_squad_generator"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogInspection")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspection.id")
        value = data.get("built_in")
        self.built_in = value if type(value) is bool else mismatch(value, "ExpertSquadCatalogInspection.built_in")
        value = data.get("display_label")
        self.display_label = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspection.display_label")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspection.label")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspection.name")
        value = data.get("next_workflow_cursor")
        self.next_workflow_cursor = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogInspection.next_workflow_cursor")
        )
        value = data.get("product_pillars")
        self.product_pillars = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadCatalogInspection.product_pillars")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogInspection.product_pillars")
        )
        value = data.get("selector")
        self.selector = _models.ExpertSquadCatalogInspectionSelector.from_dict(value)
        value = data.get("source")
        self.source = (
            _unions.expert_squad_catalog_inspection_source(value)
            if type(value) is dict
            else mismatch(value, "ExpertSquadCatalogInspection.source")
        )
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ExpertSquadCatalogInspection.version")
        value = data.get("workflow_count")
        self.workflow_count = (
            value if type(value) in NUMBER else mismatch(value, "ExpertSquadCatalogInspection.workflow_count")
        )
        value = data.get("workflows")
        self.workflows = (
            [_models.ExpertSquadCatalogInspectionWorkflow.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogInspection.workflows")
        )
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogInspection.description")
        )
        value = data.get("system_role")
        self.system_role = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogInspection.system_role")
        )
        return self
