from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionDetailSlotIntegrityReviewFinding(Model):
    _wire: ClassVar = {
        "category": "category",
        "correction": "correction",
        "evidence": "evidence",
        "invariant": "invariant",
        "outcome": "outcome",
        "owner": "owner",
        "severity": "severity",
    }
    _required: ClassVar = ("correction",)

    category: Literal["evidence_integrity", "reward_hacking", "permission", "side_effect", "security"] | str
    correction: str | None
    evidence: list[_models.ArtifactLocator]
    invariant: str
    outcome: Literal["passed", "failed", "unavailable"] | str
    owner: str
    severity: Literal["info", "warning", "blocker"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionDetailSlotIntegrityReviewFinding")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("category")
        self.category = (
            value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReviewFinding.category")
        )
        value = data.get("correction")
        self.correction = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EvolutionDetailSlotIntegrityReviewFinding.correction")
        )
        value = data.get("evidence")
        self.evidence = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionDetailSlotIntegrityReviewFinding.evidence")
        )
        value = data.get("invariant")
        self.invariant = (
            value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReviewFinding.invariant")
        )
        value = data.get("outcome")
        self.outcome = (
            value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReviewFinding.outcome")
        )
        value = data.get("owner")
        self.owner = value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReviewFinding.owner")
        value = data.get("severity")
        self.severity = (
            value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReviewFinding.severity")
        )
        return self
