from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageComparison(Model):
    _wire: ClassVar = {
        "calls_percent": "callsPercent",
        "cost_percent": "costPercent",
        "tokens_percent": "tokensPercent",
    }
    _required: ClassVar = (
        "calls_percent",
        "cost_percent",
        "tokens_percent",
    )

    calls_percent: float | None
    cost_percent: float | None
    tokens_percent: float | None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageComparison")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("callsPercent")
        self.calls_percent = (
            value if type(value) in NUMBER or value is None else mismatch(value, "UsageComparison.calls_percent")
        )
        value = data.get("costPercent")
        self.cost_percent = (
            value if type(value) in NUMBER or value is None else mismatch(value, "UsageComparison.cost_percent")
        )
        value = data.get("tokensPercent")
        self.tokens_percent = (
            value if type(value) in NUMBER or value is None else mismatch(value, "UsageComparison.tokens_percent")
        )
        return self
