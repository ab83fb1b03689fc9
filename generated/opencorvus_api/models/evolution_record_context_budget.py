from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionRecordContextBudget(Model):
    _wire: ClassVar = {"max_cost": "max_cost", "max_runs": "max_runs"}

    max_cost: float
    max_runs: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionRecordContextBudget")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("max_cost")
        self.max_cost = value if type(value) in NUMBER else mismatch(value, "EvolutionRecordContextBudget.max_cost")
        value = data.get("max_runs")
        self.max_runs = value if type(value) in NUMBER else mismatch(value, "EvolutionRecordContextBudget.max_runs")
        return self
