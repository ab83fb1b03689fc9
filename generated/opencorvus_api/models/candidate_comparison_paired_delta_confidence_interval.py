from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonPairedDeltaConfidenceInterval(Model):
    _wire: ClassVar = {"confidence": "confidence", "lower": "lower", "upper": "upper"}

    confidence: float
    lower: float
    upper: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonPairedDeltaConfidenceInterval")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("confidence")
        self.confidence = (
            value
            if type(value) in NUMBER
            else mismatch(value, "CandidateComparisonPairedDeltaConfidenceInterval.confidence")
        )
        value = data.get("lower")
        self.lower = (
            value
            if type(value) in NUMBER
            else mismatch(value, "CandidateComparisonPairedDeltaConfidenceInterval.lower")
        )
        value = data.get("upper")
        self.upper = (
            value
            if type(value) in NUMBER
            else mismatch(value, "CandidateComparisonPairedDeltaConfidenceInterval.upper")
        )
        return self
