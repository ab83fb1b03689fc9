from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMarketEntry(Model):
    _wire: ClassVar = {
        "id": "id",
        "installation_scopes": "installation_scopes",
        "label": "label",
        "name": "name",
        "namespace": "namespace",
        "product_pillars": "product_pillars",
        "version": "version",
        "description": "description",
    }

    id: str
    installation_scopes: list[Literal["project", "global"] | str]
    label: str
    name: str
    namespace: str
    product_pillars: list[Literal["code", "work"] | str]
    version: str
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMarketEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadMarketEntry.id")
        value = data.get("installation_scopes")
        self.installation_scopes = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMarketEntry.installation_scopes")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMarketEntry.installation_scopes")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadMarketEntry.label")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExpertSquadMarketEntry.name")
        value = data.get("namespace")
        self.namespace = value if type(value) is str else mismatch(value, "ExpertSquadMarketEntry.namespace")
        value = data.get("product_pillars")
        self.product_pillars = (
            [item if type(item) is str else mismatch(item, "ExpertSquadMarketEntry.product_pillars") for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMarketEntry.product_pillars")
        )
        value = data.get("version")
        self.version = value if type(value) is str else mismatch(value, "ExpertSquadMarketEntry.version")
        value = data.get("description")
        self.description = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadMarketEntry.description")
        )
        return self
