from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonPairedDelta(Model):
    _wire: ClassVar = {
        "confidence_interval": "confidence_interval",
        "mean": "mean",
        "median": "median",
        "scorer_id": "scorer_id",
        "variance": "variance",
        "win_tie_loss": "win_tie_loss",
    }

    confidence_interval: _models.CandidateComparisonPairedDeltaConfidenceInterval
    mean: float
    median: float
    scorer_id: str
    variance: float
    win_tie_loss: _models.CandidateComparisonPairedDeltaWinTieLoss

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonPairedDelta")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("confidence_interval")
        self.confidence_interval = _models.CandidateComparisonPairedDeltaConfidenceInterval.from_dict(value)
        value = data.get("mean")
        self.mean = value if type(value) in NUMBER else mismatch(value, "CandidateComparisonPairedDelta.mean")
        value = data.get("median")
        self.median = value if type(value) in NUMBER else mismatch(value, "CandidateComparisonPairedDelta.median")
        value = data.get("scorer_id")
        self.scorer_id = value if type(value) is str else mismatch(value, "CandidateComparisonPairedDelta.scorer_id")
        value = data.get("variance")
        self.variance = value if type(value) in NUMBER else mismatch(value, "CandidateComparisonPairedDelta.variance")
        value = data.get("win_tie_loss")
        self.win_tie_loss = _models.CandidateComparisonPairedDeltaWinTieLoss.from_dict(value)
        return self
