from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonVisualReview(Model):
    _wire: ClassVar = {"evidence": "evidence", "status": "status"}

    evidence: list[_models.ArtifactLocator]
    status: Literal["reviewed", "not_applicable", "unavailable"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonVisualReview")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("evidence")
        self.evidence = (
            [_unions.artifact_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "CandidateComparisonVisualReview.evidence")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "CandidateComparisonVisualReview.status")
        return self
