from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateScoreQuestion(Model):
    _wire: ClassVar = {"type": "type", "instructions": "instructions", "levels": "levels", "name": "name"}

    type: Literal["score"] = "score"
    instructions: str
    levels: list[_models.GenerateScoreQuestionLevel]
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateScoreQuestion")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateScoreQuestion.type")
        value = data.get("instructions")
        self.instructions = value if type(value) is str else mismatch(value, "GenerateScoreQuestion.instructions")
        value = data.get("levels")
        self.levels = (
            [_models.GenerateScoreQuestionLevel.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GenerateScoreQuestion.levels")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GenerateScoreQuestion.name")
        return self
