from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsModelUsage(Model):
    _wire: ClassVar = {"cost": "cost", "model": "model", "steps": "steps", "tokens": "tokens"}

    cost: float
    model: _models.ModelRef
    steps: int
    tokens: _models.TokenUsageInfo

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsModelUsage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER else mismatch(value, "SessionStatsModelUsage.cost")
        value = data.get("model")
        self.model = _models.ModelRef.from_dict(value)
        value = data.get("steps")
        self.steps = value if type(value) in NUMBER else mismatch(value, "SessionStatsModelUsage.steps")
        value = data.get("tokens")
        self.tokens = _models.TokenUsageInfo.from_dict(value)
        return self
