from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialUsageTokens(Model):
    _wire: ClassVar = {
        "cache_read": "cacheRead",
        "cache_write": "cacheWrite",
        "calls": "calls",
        "input": "input",
        "input_includes_cache": "inputIncludesCache",
        "output": "output",
        "reasoning": "reasoning",
        "total": "total",
    }
    _required: ClassVar = (
        "cache_read",
        "cache_write",
        "calls",
        "reasoning",
    )

    cache_read: float | None
    cache_write: float | None
    calls: int | None
    input: float
    input_includes_cache: bool
    output: float
    reasoning: float | None
    total: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialUsageTokens")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cacheRead")
        self.cache_read = (
            value if type(value) in NUMBER or value is None else mismatch(value, "OfficialUsageTokens.cache_read")
        )
        value = data.get("cacheWrite")
        self.cache_write = (
            value if type(value) in NUMBER or value is None else mismatch(value, "OfficialUsageTokens.cache_write")
        )
        value = data.get("calls")
        self.calls = value if type(value) in NUMBER or value is None else mismatch(value, "OfficialUsageTokens.calls")
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "OfficialUsageTokens.input")
        value = data.get("inputIncludesCache")
        self.input_includes_cache = (
            value if type(value) is bool else mismatch(value, "OfficialUsageTokens.input_includes_cache")
        )
        value = data.get("output")
        self.output = value if type(value) in NUMBER else mismatch(value, "OfficialUsageTokens.output")
        value = data.get("reasoning")
        self.reasoning = (
            value if type(value) in NUMBER or value is None else mismatch(value, "OfficialUsageTokens.reasoning")
        )
        value = data.get("total")
        self.total = value if type(value) in NUMBER else mismatch(value, "OfficialUsageTokens.total")
        return self
