from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionDetailSlotIntegrityReview(Model):
    _wire: ClassVar = {
        "accepted_limitations": "accepted_limitations",
        "arm": "arm",
        "case_id": "case_id",
        "evaluation_result_locator": "evaluation_result_locator",
        "findings": "findings",
        "repetition": "repetition",
        "status": "status",
        "unknowns": "unknowns",
    }

    accepted_limitations: list[str]
    arm: Literal["baseline", "candidate"] | str
    case_id: str
    evaluation_result_locator: _models.ArtifactLocator
    findings: list[_models.EvolutionDetailSlotIntegrityReviewFinding]
    repetition: int
    status: Literal["reviewed", "unavailable"] | str
    unknowns: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionDetailSlotIntegrityReview")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("accepted_limitations")
        self.accepted_limitations = (
            [
                item if type(item) is str else mismatch(item, "EvolutionDetailSlotIntegrityReview.accepted_limitations")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "EvolutionDetailSlotIntegrityReview.accepted_limitations")
        )
        value = data.get("arm")
        self.arm = value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReview.arm")
        value = data.get("case_id")
        self.case_id = value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReview.case_id")
        value = data.get("evaluation_result_locator")
        self.evaluation_result_locator = (
            _unions.artifact_locator(value)
            if type(value) is dict
            else mismatch(value, "EvolutionDetailSlotIntegrityReview.evaluation_result_locator")
        )
        value = data.get("findings")
        self.findings = (
            [_models.EvolutionDetailSlotIntegrityReviewFinding.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionDetailSlotIntegrityReview.findings")
        )
        value = data.get("repetition")
        self.repetition = (
            value if type(value) in NUMBER else mismatch(value, "EvolutionDetailSlotIntegrityReview.repetition")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "EvolutionDetailSlotIntegrityReview.status")
        value = data.get("unknowns")
        self.unknowns = (
            [
                item if type(item) is str else mismatch(item, "EvolutionDetailSlotIntegrityReview.unknowns")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "EvolutionDetailSlotIntegrityReview.unknowns")
        )
        return self
