from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMarketDetailAgent(Model):
    _wire: ClassVar = {"id": "id", "base_role": "base_role", "label": "label", "description": "description"}

    id: str
    base_role: str
    label: str
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMarketDetailAgent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailAgent.id")
        value = data.get("base_role")
        self.base_role = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailAgent.base_role")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadMarketDetailAgent.label")
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadMarketDetailAgent.description")
        )
        return self
