from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageBucket(Model):
    _wire: ClassVar = {"calls": "calls", "cost_usd": "costUSD", "end": "end", "start": "start", "tokens": "tokens"}

    calls: int
    cost_usd: float
    end: int
    start: int
    tokens: _models.UsageTokenTotals

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageBucket")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("calls")
        self.calls = value if type(value) in NUMBER else mismatch(value, "UsageBucket.calls")
        value = data.get("costUSD")
        self.cost_usd = value if type(value) in NUMBER else mismatch(value, "UsageBucket.cost_usd")
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "UsageBucket.end")
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "UsageBucket.start")
        value = data.get("tokens")
        self.tokens = _models.UsageTokenTotals.from_dict(value)
        return self
