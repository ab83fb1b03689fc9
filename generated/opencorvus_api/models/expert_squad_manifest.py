from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadManifest(Model):
    _wire: ClassVar = {
        "id": "id",
        "capability_projection": "capability_projection",
        "label": "label",
        "namespace": "namespace",
        "product_pillars": "product_pillars",
        "readme": "readme",
        "schema_version": "schema_version",
        "selector": "selector",
        "version": "version",
        "configuration": "configuration",
        "description": "description",
        "name": "name",
        "system_role": "system_role",
    }

    id: str
    capability_projection: _models.CapabilityProjection
    label: str
    namespace: str
    product_pillars: list[Literal["code", "work"] | str]
    readme: Literal["README.md"] = "README.md"
    schema_version: float
    selector: _models.ExpertSquadManifestSelector
    version: str
    configuration: _models.ExpertSquadCatalogSummaryConfiguration | None = None
    description: str | None = None
    name: str | None = None
    system_role: Literal["expert_squad_generator"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadManifest")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadManifest.id")
        value = data.get("capability_projection")
        self.capability_projection = _models.CapabilityProjection.from_dict(value)
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadManifest.label")
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ExpertSquadManifest.namespace")
        value = data.get("product_pillars")
        self.product_pillars = (
            [item if type(item) is str else mismatch(item, "ExpertSquadManifest.product_pillars") for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadManifest.product_pillars")
        )
        value = data.get("readme")
        self.readme = cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadManifest.readme")
        value = data.get("schema_version")
        self.schema_version = value if type(value) in NUMBER else mismatch(value, "ExpertSquadManifest.schema_version")
        value = data.get("selector")
        self.selector = _models.ExpertSquadManifestSelector.from_dict(value)
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ExpertSquadManifest.version")
        value = data.get("configuration")
        self.configuration = None if value is None else _models.ExpertSquadCatalogSummaryConfiguration.from_dict(value)
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadManifest.description")
        )
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "ExpertSquadManifest.name")
        value = data.get("system_role")
        self.system_role = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadManifest.system_role")
        )
        return self
