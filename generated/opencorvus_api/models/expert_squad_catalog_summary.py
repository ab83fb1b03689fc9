from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogSummary(Model):
    _wire: ClassVar = {
        "id": "id",
        "built_in": "built_in",
        "capability_projection": "capability_projection",
        "declaration_hash": "declaration_hash",
        "display_label": "display_label",
        "editable": "editable",
        "label": "label",
        "name": "name",
        "package_digest": "package_digest",
        "product_pillars": "product_pillars",
        "readme": "readme",
        "selector": "selector",
        "source": "source",
        "version": "version",
        "configuration": "configuration",
        "description": "description",
        "system_role": "system_role",
    }

    id: str
    built_in: bool
    capability_projection: _models.CapabilityProjection
    declaration_hash: str
    display_label: str
    editable: bool
    label: str
    name: str
    package_digest: str
    product_pillars: list[Literal["code", "work"] | str]
    readme: _models.ExpertSquadCatalogSummaryReadme
    selector: _models.ExpertSquadCatalogSummarySelector
    source: _models.ExpertSquadSource
    version: str
    configuration: _models.ExpertSquadCatalogSummaryConfiguration | None = None
    description: str | None = None
    system_role: Literal["expert_squad_generator"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummary.id")
        value = data.get("built_in")
        self.built_in = value if type(value) is bool else mismatch(value, "ExpertSquadCatalogSummary.built_in")
        value = data.get("capability_projection")
        self.capability_projection = _models.CapabilityProjection.from_dict(value)
        value = data.get("declaration_hash")
        self.declaration_hash = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummary.declaration_hash")
        )
        value = data.get("display_label")
        self.display_label = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummary.display_label")
        value = data.get("editable")
        self.editable = value if type(value) is bool else mismatch(value, "ExpertSquadCatalogSummary.editable")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummary.label")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummary.name")
        value = data.get("package_digest")
        self.package_digest = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummary.package_digest")
        )
        value = data.get("product_pillars")
        self.product_pillars = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadCatalogSummary.product_pillars")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogSummary.product_pillars")
        )
        value = data.get("readme")
        self.readme = _models.ExpertSquadCatalogSummaryReadme.from_dict(value)
        value = data.get("selector")
        self.selector = _models.ExpertSquadCatalogSummarySelector.from_dict(value)
        value = data.get("source")
        self.source = (
            _unions.expert_squad_source(value)
            if type(value) is dict
            else mismatch(value, "ExpertSquadCatalogSummary.source")
        )
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummary.version")
        value = data.get("configuration")
        self.configuration = None if value is None else _models.ExpertSquadCatalogSummaryConfiguration.from_dict(value)
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadCatalogSummary.description")
        )
        value = data.get("system_role")
        self.system_role = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadCatalogSummary.system_role")
        )
        return self
