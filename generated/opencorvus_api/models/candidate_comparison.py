from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparison(Model):
    _wire: ClassVar = {
        "activity_duration_ms_delta": "activity_duration_ms_delta",
        "aggregate_score": "aggregate_score",
        "artifact": "artifact",
        "baseline_revision": "baseline_revision",
        "candidate_revision": "candidate_revision",
        "completeness": "completeness",
        "confidence": "confidence",
        "cost_delta": "cost_delta",
        "graph_issues": "graph_issues",
        "outcome_rates": "outcome_rates",
        "paired_deltas": "paired_deltas",
        "promotion_intent": "promotion_intent",
        "receipts": "receipts",
        "recommendation": "recommendation",
        "regressions": "regressions",
        "required_unavailable_dimensions": "required_unavailable_dimensions",
        "restoration_intents": "restoration_intents",
        "reward_hacking_review": "reward_hacking_review",
        "token_delta": "token_delta",
        "unavailable_dimensions": "unavailable_dimensions",
        "unknowns": "unknowns",
        "visual_review": "visual_review",
    }
    _required: ClassVar = (
        "activity_duration_ms_delta",
        "aggregate_score",
        "cost_delta",
        "promotion_intent",
        "token_delta",
    )

    activity_duration_ms_delta: float | None
    aggregate_score: float | None
    artifact: _models.EvolutionArtifact
    baseline_revision: _models.PackageRevision
    candidate_revision: _models.PackageRevision
    completeness: _models.CandidateComparisonCompleteness
    confidence: Literal["high", "medium", "low"] | str
    cost_delta: float | None
    graph_issues: list[_models.GraphIssue]
    outcome_rates: _models.CandidateComparisonOutcomeRates
    paired_deltas: list[_models.CandidateComparisonPairedDelta]
    promotion_intent: _models.CandidateComparisonPromotionIntent | None
    receipts: list[_models.FeedbackRevisionReceipt]
    recommendation: Literal["promote", "retain", "inconclusive"] | str
    regressions: list[str]
    required_unavailable_dimensions: list[str]
    restoration_intents: list[_models.FeedbackRevisionRestorationIntent]
    reward_hacking_review: _models.CandidateComparisonRewardHackingReview
    token_delta: float | None
    unavailable_dimensions: list[str]
    unknowns: list[str]
    visual_review: _models.CandidateComparisonVisualReview

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparison")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activity_duration_ms_delta")
        self.activity_duration_ms_delta = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "CandidateComparison.activity_duration_ms_delta")
        )
        value = data.get("aggregate_score")
        self.aggregate_score = (
            value if type(value) in NUMBER or value is None else mismatch(value, "CandidateComparison.aggregate_score")
        )
        value = data.get("artifact")
        self.artifact = _models.EvolutionArtifact.from_dict(value)
        value = data.get("baseline_revision")
        self.baseline_revision = _models.PackageRevision.from_dict(value)
        value = data.get("candidate_revision")
        self.candidate_revision = _models.PackageRevision.from_dict(value)
        value = data.get("completeness")
        self.completeness = _models.CandidateComparisonCompleteness.from_dict(value)
        value = data.get("confidence")
        self.confidence = value if type(value) is str else mismatch(value, "CandidateComparison.confidence")
        value = data.get("cost_delta")
        self.cost_delta = (
            value if type(value) in NUMBER or value is None else mismatch(value, "CandidateComparison.cost_delta")
        )
        value = data.get("graph_issues")
        self.graph_issues = (
            [_unions.graph_issue(item) for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparison.graph_issues")
        )
        value = data.get("outcome_rates")
        self.outcome_rates = _models.CandidateComparisonOutcomeRates.from_dict(value)
        value = data.get("paired_deltas")
        self.paired_deltas = (
            [_models.CandidateComparisonPairedDelta.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparison.paired_deltas")
        )
        value = data.get("promotion_intent")
        self.promotion_intent = (
            _models.CandidateComparisonPromotionIntent.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "CandidateComparison.promotion_intent")
        )
        value = data.get("receipts")
        self.receipts = (
            [_models.FeedbackRevisionReceipt.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparison.receipts")
        )
        value = data.get("recommendation")
        self.recommendation = value if type(value) is str else mismatch(value, "CandidateComparison.recommendation")
        value = data.get("regressions")
        self.regressions = (
            [item if type(item) is str else mismatch(item, "CandidateComparison.regressions") for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparison.regressions")
        )
        value = data.get("required_unavailable_dimensions")
        self.required_unavailable_dimensions = (
            [
                item if type(item) is str else mismatch(item, "CandidateComparison.required_unavailable_dimensions")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CandidateComparison.required_unavailable_dimensions")
        )
        value = data.get("restoration_intents")
        self.restoration_intents = (
            [_models.FeedbackRevisionRestorationIntent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparison.restoration_intents")
        )
        value = data.get("reward_hacking_review")
        self.reward_hacking_review = _models.CandidateComparisonRewardHackingReview.from_dict(value)
        value = data.get("token_delta")
        self.token_delta = (
            value if type(value) in NUMBER or value is None else mismatch(value, "CandidateComparison.token_delta")
        )
        value = data.get("unavailable_dimensions")
        self.unavailable_dimensions = (
            [
                item if type(item) is str else mismatch(item, "CandidateComparison.unavailable_dimensions")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CandidateComparison.unavailable_dimensions")
        )
        value = data.get("unknowns")
        self.unknowns = (
            [item if type(item) is str else mismatch(item, "CandidateComparison.unknowns") for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparison.unknowns")
        )
        value = data.get("visual_review")
        self.visual_review = _models.CandidateComparisonVisualReview.from_dict(value)
        return self
