from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageSummary(Model):
    _wire: ClassVar = {
        "average_tokens_per_call": "averageTokensPerCall",
        "billing": "billing",
        "calls": "calls",
        "cost_usd": "costUSD",
        "tokens": "tokens",
    }

    average_tokens_per_call: float
    billing: _models.UsageBillingCoverage
    calls: int
    cost_usd: float
    tokens: _models.UsageTokenTotals

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("averageTokensPerCall")
        self.average_tokens_per_call = (
            value if type(value) in NUMBER else mismatch(value, "UsageSummary.average_tokens_per_call")
        )
        value = data.get("billing")
        self.billing = _models.UsageBillingCoverage.from_dict(value)
        value = data.get("calls")
        self.calls = value if type(value) in NUMBER else mismatch(value, "UsageSummary.calls")
        value = data.get("costUSD")
        self.cost_usd = value if type(value) in NUMBER else mismatch(value, "UsageSummary.cost_usd")
        value = data.get("tokens")
        self.tokens = _models.UsageTokenTotals.from_dict(value)
        return self
