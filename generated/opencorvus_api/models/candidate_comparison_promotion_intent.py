from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CandidateComparisonPromotionIntent(Model):
    _wire: ClassVar = {"confirmation_text": "confirmation_text", "operation": "operation", "request": "request"}

    confirmation_text: str
    operation: Literal["promotion"] = "promotion"
    request: _models.EvolutionIntentPromotion

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CandidateComparisonPromotionIntent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("confirmation_text")
        self.confirmation_text = (
            value if type(value) is str else mismatch(value, "CandidateComparisonPromotionIntent.confirmation_text")
        )
        value = data.get("operation")
        self.operation = (
            cast(Any, value) if type(value) is str else mismatch(value, "CandidateComparisonPromotionIntent.operation")
        )
        value = data.get("request")
        self.request = _models.EvolutionIntentPromotion.from_dict(value)
        return self
