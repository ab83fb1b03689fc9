from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateDecisionResult(Model):
    _wire: ClassVar = {"answers": "answers", "cost": "cost", "native": "native", "tokens": "tokens"}

    answers: list[_models.GenerateDecisionAnswer]
    cost: float | None = None
    native: dict[str, Any] | None = None
    tokens: _models.GenerateUsage | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateDecisionResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("answers")
        self.answers = (
            [_unions.generate_decision_answer(item) for item in value]
            if type(value) is list
            else mismatch(value, "GenerateDecisionResult.answers")
        )
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER or value is None else mismatch(value, "GenerateDecisionResult.cost")
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "GenerateDecisionResult.native")
        )
        value = data.get("tokens")
        self.tokens = None if value is None else _models.GenerateUsage.from_dict(value)
        return self
