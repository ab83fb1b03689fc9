from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateScoreAnswerProbability(Model):
    _wire: ClassVar = {"label": "label", "probability": "probability", "value": "value"}

    label: str
    probability: float
    value: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateScoreAnswerProbability")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "GenerateScoreAnswerProbability.label")
        value = data.get("probability")
        self.probability = (
            value if type(value) in NUMBER else mismatch(value, "GenerateScoreAnswerProbability.probability")
        )
        value = data.get("value")
        self.value = value if type(value) in NUMBER else mismatch(value, "GenerateScoreAnswerProbability.value")
        return self
