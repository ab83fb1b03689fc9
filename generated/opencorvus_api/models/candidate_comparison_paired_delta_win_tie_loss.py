from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonPairedDeltaWinTieLoss(Model):
    _wire: ClassVar = {"losses": "losses", "ties": "ties", "wins": "wins"}

    losses: int
    ties: int
    wins: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonPairedDeltaWinTieLoss")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("losses")
        self.losses = (
            value if type(value) in NUMBER else mismatch(value, "CandidateComparisonPairedDeltaWinTieLoss.losses")
        )
        value = data.get("ties")
        self.ties = value if type(value) in NUMBER else mismatch(value, "CandidateComparisonPairedDeltaWinTieLoss.ties")
        value = data.get("wins")
        self.wins = value if type(value) in NUMBER else mismatch(value, "CandidateComparisonPairedDeltaWinTieLoss.wins")
        return self
