from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionRecord(Model):
    _wire: ClassVar = {
        "campaign": "campaign",
        "candidates": "candidates",
        "context": "context",
        "graph_issues": "graph_issues",
        "related_artifacts": "related_artifacts",
    }

    campaign: _models.EvolutionRecordCampaign
    candidates: list[_models.EvolutionCandidate]
    context: _models.EvolutionRecordContext
    graph_issues: list[_models.GraphIssue]
    related_artifacts: list[_models.EvolutionArtifact]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionRecord")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("campaign")
        self.campaign = _models.EvolutionRecordCampaign.from_dict(value)
        value = data.get("candidates")
        self.candidates = (
            [_models.EvolutionCandidate.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionRecord.candidates")
        )
        value = data.get("context")
        self.context = _models.EvolutionRecordContext.from_dict(value)
        value = data.get("graph_issues")
        self.graph_issues = (
            [_unions.graph_issue(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionRecord.graph_issues")
        )
        value = data.get("related_artifacts")
        self.related_artifacts = (
            [_models.EvolutionArtifact.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionRecord.related_artifacts")
        )
        return self
