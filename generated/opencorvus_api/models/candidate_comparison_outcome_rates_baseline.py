from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonOutcomeRatesBaseline(Model):
    _wire: ClassVar = {"failure": "failure", "unavailable": "unavailable"}

    failure: float
    unavailable: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonOutcomeRatesBaseline")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("failure")
        self.failure = (
            value if type(value) in NUMBER else mismatch(value, "CandidateComparisonOutcomeRatesBaseline.failure")
        )
        value = data.get("unavailable")
        self.unavailable = (
            value if type(value) in NUMBER else mismatch(value, "CandidateComparisonOutcomeRatesBaseline.unavailable")
        )
        return self
