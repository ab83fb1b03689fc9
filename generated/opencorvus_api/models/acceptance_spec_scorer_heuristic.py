from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerHeuristic(Model):
    _wire: ClassVar = {"type": "type", "name": "name", "spec": "spec", "expect": "expect"}

    type: Literal["heuristic"] = "heuristic"
    name: str
    spec: _models.AcceptanceSpecScorerHeuristicSpec
    expect: _models.AcceptanceSpecScorerHeuristicExpect | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerHeuristic")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "AcceptanceSpecScorerHeuristic.type")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerHeuristic.name")
        value = data.get("spec")
        self.spec = (
            _unions.acceptance_spec_scorer_heuristic_spec(value)
            if type(value) is dict
            else mismatch(value, "AcceptanceSpecScorerHeuristic.spec")
        )
        value = data.get("expect")
        self.expect = None if value is None else _models.AcceptanceSpecScorerHeuristicExpect.from_dict(value)
        return self
