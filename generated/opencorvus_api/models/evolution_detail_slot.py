from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionDetailSlot(Model):
    _wire: ClassVar = {
        "arm": "arm",
        "case_id": "case_id",
        "evaluation": "evaluation",
        "expected_revision_digest": "expected_revision_digest",
        "integrity_review": "integrity_review",
        "repetition": "repetition",
        "review": "review",
        "run": "run",
        "scorer_results": "scorer_results",
    }
    _required: ClassVar = (
        "evaluation",
        "integrity_review",
        "review",
        "run",
    )

    arm: Literal["baseline", "candidate"] | str
    case_id: str
    evaluation: _models.EvolutionArtifact | None
    expected_revision_digest: str
    integrity_review: _models.EvolutionDetailSlotIntegrityReview | None
    repetition: int
    review: _models.EvolutionArtifact | None
    run: _models.EvolutionArtifact | None
    scorer_results: list[_models.EvolutionDetailSlotScorerResult]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionDetailSlot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("arm")
        self.arm = value if type(value) is str else mismatch(value, "EvolutionDetailSlot.arm")
        value = data.get("case_id")
        self.case_id = value if type(value) is str else mismatch(value, "EvolutionDetailSlot.case_id")
        value = data.get("evaluation")
        self.evaluation = (
            _models.EvolutionArtifact.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "EvolutionDetailSlot.evaluation")
        )
        value = data.get("expected_revision_digest")
        self.expected_revision_digest = (
            value if type(value) is str else mismatch(value, "EvolutionDetailSlot.expected_revision_digest")
        )
        value = data.get("integrity_review")
        self.integrity_review = (
            _models.EvolutionDetailSlotIntegrityReview.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "EvolutionDetailSlot.integrity_review")
        )
        value = data.get("repetition")
        self.repetition = value if type(value) in NUMBER else mismatch(value, "EvolutionDetailSlot.repetition")
        value = data.get("review")
        self.review = (
            _models.EvolutionArtifact.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "EvolutionDetailSlot.review")
        )
        value = data.get("run")
        self.run = (
            _models.EvolutionArtifact.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "EvolutionDetailSlot.run")
        )
        value = data.get("scorer_results")
        self.scorer_results = (
            [_unions.evolution_detail_slot_scorer_result(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionDetailSlot.scorer_results")
        )
        return self
