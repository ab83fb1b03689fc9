from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonRewardHackingReview(Model):
    _wire: ClassVar = {"evidence": "evidence", "findings": "findings"}

    evidence: list[_models.ArtifactLocator]
    findings: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonRewardHackingReview")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("evidence")
        self.evidence = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparisonRewardHackingReview.evidence")
        )
        value = data.get("findings")
        self.findings = (
            [
                item if type(item) is str else mismatch(item, "CandidateComparisonRewardHackingReview.findings")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CandidateComparisonRewardHackingReview.findings")
        )
        return self
