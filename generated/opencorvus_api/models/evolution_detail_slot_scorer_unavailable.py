from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionDetailSlotScorerUnavailable(Model):
    _wire: ClassVar = {"evidence": "evidence", "reason": "reason", "scorer_id": "scorer_id", "status": "status"}

    evidence: list[_models.ArtifactLocator]
    reason: str
    scorer_id: str
    status: Literal["unavailable"] = "unavailable"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionDetailSlotScorerUnavailable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("evidence")
        self.evidence = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionDetailSlotScorerUnavailable.evidence")
        )
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "EvolutionDetailSlotScorerUnavailable.reason")
        value = data.get("scorer_id")
        self.scorer_id = (
            value if type(value) is str else mismatch(value, "EvolutionDetailSlotScorerUnavailable.scorer_id")
        )
        value = data.get("status")
        self.status = (
            cast(Any, value) if type(value) is str else mismatch(value, "EvolutionDetailSlotScorerUnavailable.status")
        )
        return self
