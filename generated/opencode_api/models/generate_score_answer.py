from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateScoreAnswer(Model):
    _wire: ClassVar = {
        "type": "type",
        "confidence": "confidence",
        "name": "name",
        "probabilities": "probabilities",
        "score": "score",
    }

    type: Literal["score"] = "score"
    confidence: float
    name: str
    probabilities: list[_models.GenerateScoreAnswerProbability]
    score: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateScoreAnswer")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateScoreAnswer.type")
        value = data.get("confidence")
        self.confidence = value if type(value) in NUMBER else mismatch(value, "GenerateScoreAnswer.confidence")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GenerateScoreAnswer.name")
        value = data.get("probabilities")
        self.probabilities = (
            [_models.GenerateScoreAnswerProbability.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GenerateScoreAnswer.probabilities")
        )
        value = data.get("score")
        self.score = value if type(value) in NUMBER else mismatch(value, "GenerateScoreAnswer.score")
        return self
