from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateChoiceQuestion(Model):
    _wire: ClassVar = {"type": "type", "choices": "choices", "instructions": "instructions", "name": "name"}

    type: Literal["choice"] = "choice"
    choices: list[_models.GenerateChoiceQuestionChoice]
    instructions: str
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateChoiceQuestion")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateChoiceQuestion.type")
        value = data.get("choices")
        self.choices = (
            [_models.GenerateChoiceQuestionChoice.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GenerateChoiceQuestion.choices")
        )
        value = data.get("instructions")
        self.instructions = value if type(value) is str else mismatch(value, "GenerateChoiceQuestion.instructions")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GenerateChoiceQuestion.name")
        return self
