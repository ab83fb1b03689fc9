from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageTokenTotals(Model):
    _wire: ClassVar = {
        "cache_read": "cacheRead",
        "cache_write": "cacheWrite",
        "input": "input",
        "output": "output",
        "reasoning": "reasoning",
        "total": "total",
    }

    cache_read: float
    cache_write: float
    input: float
    output: float
    reasoning: float
    total: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageTokenTotals")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cacheRead")
        self.cache_read = value if type(value) in NUMBER else mismatch(value, "UsageTokenTotals.cache_read")
        value = data.get("cacheWrite")
        self.cache_write = value if type(value) in NUMBER else mismatch(value, "UsageTokenTotals.cache_write")
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "UsageTokenTotals.input")
        value = data.get("output")
        self.output = value if type(value) in NUMBER else mismatch(value, "UsageTokenTotals.output")
        value = data.get("reasoning")
        self.reasoning = value if type(value) in NUMBER else mismatch(value, "UsageTokenTotals.reasoning")
        value = data.get("total")
        self.total = value if type(value) in NUMBER else mismatch(value, "UsageTokenTotals.total")
        return self
