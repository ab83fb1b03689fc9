from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionDetailSlotScorerMissing(Model):
    _wire: ClassVar = {"scorer_id": "scorer_id", "status": "status"}

    scorer_id: str
    status: Literal["missing"] = "missing"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionDetailSlotScorerMissing")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("scorer_id")
        self.scorer_id = value if type(value) is str else mismatch(value, "EvolutionDetailSlotScorerMissing.scorer_id")
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvolutionDetailSlotScorerMissing.status")
        )
        return self
