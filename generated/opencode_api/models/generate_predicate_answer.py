from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GeneratePredicateAnswer(Model):
    _wire: ClassVar = {"type": "type", "name": "name", "probability": "probability"}

    type: Literal["predicate"] = "predicate"
    name: str
    probability: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GeneratePredicateAnswer")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GeneratePredicateAnswer.type")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GeneratePredicateAnswer.name")
        value = data.get("probability")
        self.probability = value if type(value) in NUMBER else mismatch(value, "GeneratePredicateAnswer.probability")
        return self
