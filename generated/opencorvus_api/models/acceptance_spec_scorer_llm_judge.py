from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerLlmJudge(Model):
    _wire: ClassVar = {"type": "type", "criteria": "criteria", "name": "name", "inputs": "inputs", "rubric": "rubric"}

    type: Literal["llm_judge"] = "llm_judge"
    criteria: str
    name: str
    inputs: list[Literal["acceptance_summary", "changed_files", "requirement_text"] | str] | None = None
    rubric: list[_models.AcceptanceSpecScorerLlmJudgeRubricItem] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerLlmJudge")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "AcceptanceSpecScorerLlmJudge.type")
        value = data.get("criteria")
        self.criteria = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerLlmJudge.criteria")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerLlmJudge.name")
        value = data.get("inputs")
        self.inputs = (
            [item if type(item) is str else mismatch(item, "AcceptanceSpecScorerLlmJudge.inputs") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AcceptanceSpecScorerLlmJudge.inputs")
        )
        value = data.get("rubric")
        self.rubric = (
            [_models.AcceptanceSpecScorerLlmJudgeRubricItem.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AcceptanceSpecScorerLlmJudge.rubric")
        )
        return self
