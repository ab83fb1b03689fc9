from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonCompleteness(Model):
    _wire: ClassVar = {
        "expected_scorer_results": "expected_scorer_results",
        "expected_slots": "expected_slots",
        "measured_scorer_results": "measured_scorer_results",
        "present_evaluations": "present_evaluations",
        "present_runs": "present_runs",
        "required_unavailable_dimensions": "required_unavailable_dimensions",
        "reviewed_integrity_slots": "reviewed_integrity_slots",
        "unavailable_scorer_results": "unavailable_scorer_results",
    }

    expected_scorer_results: int
    expected_slots: int
    measured_scorer_results: int
    present_evaluations: int
    present_runs: int
    required_unavailable_dimensions: list[str]
    reviewed_integrity_slots: int
    unavailable_scorer_results: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonCompleteness")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("expected_scorer_results")
        self.expected_scorer_results = (
            value
            if type(value) in NUMBER
            else mismatch(value, "CandidateComparisonCompleteness.expected_scorer_results")
        )
        value = data.get("expected_slots")
        self.expected_slots = (
            value if type(value) in NUMBER else mismatch(value, "CandidateComparisonCompleteness.expected_slots")
        )
        value = data.get("measured_scorer_results")
        self.measured_scorer_results = (
            value
            if type(value) in NUMBER
            else mismatch(value, "CandidateComparisonCompleteness.measured_scorer_results")
        )
        value = data.get("present_evaluations")
        self.present_evaluations = (
            value if type(value) in NUMBER else mismatch(value, "CandidateComparisonCompleteness.present_evaluations")
        )
        value = data.get("present_runs")
        self.present_runs = (
            value if type(value) in NUMBER else mismatch(value, "CandidateComparisonCompleteness.present_runs")
        )
        value = data.get("required_unavailable_dimensions")
        self.required_unavailable_dimensions = (
            [
                item
                if type(item) is str
                else mismatch(item, "CandidateComparisonCompleteness.required_unavailable_dimensions")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "CandidateComparisonCompleteness.required_unavailable_dimensions")
        )
        value = data.get("reviewed_integrity_slots")
        self.reviewed_integrity_slots = (
            value
            if type(value) in NUMBER
            else mismatch(value, "CandidateComparisonCompleteness.reviewed_integrity_slots")
        )
        value = data.get("unavailable_scorer_results")
        self.unavailable_scorer_results = (
            value
            if type(value) in NUMBER
            else mismatch(value, "CandidateComparisonCompleteness.unavailable_scorer_results")
        )
        return self
