from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonOutcomeRates(Model):
    _wire: ClassVar = {"baseline": "baseline", "candidate": "candidate"}

    baseline: _models.CandidateComparisonOutcomeRatesBaseline
    candidate: _models.CandidateComparisonOutcomeRatesBaseline

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonOutcomeRates")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("baseline")
        self.baseline = _models.CandidateComparisonOutcomeRatesBaseline.from_dict(value)
        value = data.get("candidate")
        self.candidate = _models.CandidateComparisonOutcomeRatesBaseline.from_dict(value)
        return self
