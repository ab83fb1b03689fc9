from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogIndexEntry(Model):
    _wire: ClassVar = {
        "id": "id",
        "built_in": "built_in",
        "display_label": "display_label",
        "name": "name",
        "product_pillars": "product_pillars",
        "source": "source",
        "description": "description",
        "system_role": "system_role",
    }

    id: str
    built_in: bool
    display_label: str
    name: str
    product_pillars: list[Literal["code", "work"] | str]
    source: _models.ExpertSquadCatalogInspectionSource
    description: str | None = None
    system_role: Literal["expert_squad_generator"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogIndexEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadCatalogIndexEntry.id")
        value = data.get("built_in")
        self.built_in = value if type(value) is bool else mismatch(value, "ExpertSquadCatalogIndexEntry.built_in")
        value = data.get("display_label")
        self.display_label = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogIndexEntry.display_label")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExpertSquadCatalogIndexEntry.name")
        value = data.get("product_pillars")
        self.product_pillars = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadCatalogIndexEntry.product_pillars")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogIndexEntry.product_pillars")
        )
        value = data.get("source")
        self.source = (
            _unions.expert_squad_catalog_inspection_source(value)
            if type(value) is dict
            else mismatch(value, "ExpertSquadCatalogIndexEntry.source")
        )
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogIndexEntry.description")
        )
        value = data.get("system_role")
        self.system_role = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogIndexEntry.system_role")
        )
        return self
