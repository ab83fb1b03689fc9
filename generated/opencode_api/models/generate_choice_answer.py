from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateChoiceAnswer(Model):
    _wire: ClassVar = {
        "type": "type",
        "choice": "choice",
        "confidence": "confidence",
        "name": "name",
        "probabilities": "probabilities",
    }

    type: Literal["choice"] = "choice"
    choice: str | bool
    confidence: float
    name: str
    probabilities: list[_models.GenerateChoiceAnswerProbability]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateChoiceAnswer")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateChoiceAnswer.type")
        value = data.get("choice")
        self.choice = (
            value if type(value) is str or type(value) is bool else mismatch(value, "GenerateChoiceAnswer.choice")
        )
        value = data.get("confidence")
        self.confidence = value if type(value) in NUMBER else mismatch(value, "GenerateChoiceAnswer.confidence")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GenerateChoiceAnswer.name")
        value = data.get("probabilities")
        self.probabilities = (
            [_models.GenerateChoiceAnswerProbability.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GenerateChoiceAnswer.probabilities")
        )
        return self
