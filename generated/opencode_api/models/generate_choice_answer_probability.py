from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateChoiceAnswerProbability(Model):
    _wire: ClassVar = {"probability": "probability", "value": "value"}

    probability: float
    value: str | bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateChoiceAnswerProbability")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("probability")
        self.probability = (
            value if type(value) in NUMBER else mismatch(value, "GenerateChoiceAnswerProbability.probability")
        )
        value = data.get("value")
        self.value = (
            value
            if type(value) is str or type(value) is bool
            else mismatch(value, "GenerateChoiceAnswerProbability.value")
        )
        return self
