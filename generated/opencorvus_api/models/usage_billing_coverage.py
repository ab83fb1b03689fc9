from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageBillingCoverage(Model):
    _wire: ClassVar = {
        "percent": "percent",
        "priced_tokens": "pricedTokens",
        "unknown_tokens": "unknownTokens",
        "unpriced_tokens": "unpricedTokens",
    }
    _required: ClassVar = ("percent",)

    percent: float | None
    priced_tokens: float
    unknown_tokens: float
    unpriced_tokens: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageBillingCoverage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("percent")
        self.percent = (
            value if type(value) in NUMBER or value is None else mismatch(value, "UsageBillingCoverage.percent")
        )
        value = data.get("pricedTokens")
        self.priced_tokens = value if type(value) in NUMBER else mismatch(value, "UsageBillingCoverage.priced_tokens")
        value = data.get("unknownTokens")
        self.unknown_tokens = value if type(value) in NUMBER else mismatch(value, "UsageBillingCoverage.unknown_tokens")
        value = data.get("unpricedTokens")
        self.unpriced_tokens = (
            value if type(value) in NUMBER else mismatch(value, "UsageBillingCoverage.unpriced_tokens")
        )
        return self
