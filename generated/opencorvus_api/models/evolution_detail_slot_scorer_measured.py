from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionDetailSlotScorerMeasured(Model):
    _wire: ClassVar = {"evidence": "evidence", "scorer_id": "scorer_id", "status": "status", "value": "value"}

    evidence: list[_models.ArtifactLocator]
    scorer_id: str
    status: Literal["measured"] = "measured"
    value: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionDetailSlotScorerMeasured")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("evidence")
        self.evidence = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionDetailSlotScorerMeasured.evidence")
        )
        value = data.get("scorer_id")
        self.scorer_id = value if type(value) is str else mismatch(value, "EvolutionDetailSlotScorerMeasured.scorer_id")
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvolutionDetailSlotScorerMeasured.status")
        )
        value = data.get("value")
        self.value = value if type(value) in NUMBER else mismatch(value, "EvolutionDetailSlotScorerMeasured.value")
        return self
