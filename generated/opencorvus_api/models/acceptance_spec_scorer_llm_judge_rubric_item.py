from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AcceptanceSpecScorerLlmJudgeRubricItem(Model):
    _wire: ClassVar = {"anchor": "anchor", "label": "label", "passes": "passes", "score": "score"}

    anchor: str
    label: str
    passes: bool
    score: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AcceptanceSpecScorerLlmJudgeRubricItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("anchor")
        self.anchor = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerLlmJudgeRubricItem.anchor")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "AcceptanceSpecScorerLlmJudgeRubricItem.label")
        value = data.get("passes")
        self.passes = value if type(value) is bool else mismatch(value, "AcceptanceSpecScorerLlmJudgeRubricItem.passes")
        value = data.get("score")
        self.score = value if type(value) in NUMBER else mismatch(value, "AcceptanceSpecScorerLlmJudgeRubricItem.score")
        return self
