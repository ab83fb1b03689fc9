from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvolutionCandidate(Model):
    _wire: ClassVar = {
        "artifact": "artifact",
        "candidate_revision": "candidate_revision",
        "changed_paths": "changed_paths",
        "comparisons": "comparisons",
        "diff_sha256": "diff_sha256",
        "evaluations": "evaluations",
        "graph_issues": "graph_issues",
        "hypothesis": "hypothesis",
        "parent_revision": "parent_revision",
        "related_artifacts": "related_artifacts",
        "runs": "runs",
    }

    artifact: _models.EvolutionArtifact
    candidate_revision: _models.PackageRevision
    changed_paths: list[str]
    comparisons: list[_models.CandidateComparison]
    diff_sha256: str
    evaluations: list[_models.EvolutionArtifact]
    graph_issues: list[_models.GraphIssue]
    hypothesis: str
    parent_revision: _models.PackageRevision
    related_artifacts: list[_models.EvolutionArtifact]
    runs: list[_models.EvolutionArtifact]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvolutionCandidate")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact")
        self.artifact = _models.EvolutionArtifact.from_dict(value)
        value = data.get("candidate_revision")
        self.candidate_revision = _models.PackageRevision.from_dict(value)
        value = data.get("changed_paths")
        self.changed_paths = (
            [item if type(item) is str else mismatch(item, "EvolutionCandidate.changed_paths") for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionCandidate.changed_paths")
        )
        value = data.get("comparisons")
        self.comparisons = (
            [_models.CandidateComparison.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionCandidate.comparisons")
        )
        value = data.get("diff_sha256")
        self.diff_sha256 = value if type(value) is str else mismatch(value, "EvolutionCandidate.diff_sha256")
        value = data.get("evaluations")
        self.evaluations = (
            [_models.EvolutionArtifact.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionCandidate.evaluations")
        )
        value = data.get("graph_issues")
        self.graph_issues = (
            [_unions.graph_issue(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionCandidate.graph_issues")
        )
        value = data.get("hypothesis")
        self.hypothesis = value if type(value) is str else mismatch(value, "EvolutionCandidate.hypothesis")
        value = data.get("parent_revision")
        self.parent_revision = _models.PackageRevision.from_dict(value)
        value = data.get("related_artifacts")
        self.related_artifacts = (
            [_models.EvolutionArtifact.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionCandidate.related_artifacts")
        )
        value = data.get("runs")
        self.runs = (
            [_models.EvolutionArtifact.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EvolutionCandidate.runs")
        )
        return self
