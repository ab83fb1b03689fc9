from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialUsageReconciliation(Model):
    _wire: ClassVar = {
        "additive": "additive",
        "cost_delta_usd": "costDeltaUSD",
        "local_estimated_cost_usd": "localEstimatedCostUSD",
        "local_tokens": "localTokens",
        "official_cost_usd": "officialCostUSD",
        "official_tokens": "officialTokens",
        "token_delta": "tokenDelta",
    }
    _required: ClassVar = (
        "cost_delta_usd",
        "official_cost_usd",
    )

    additive: Literal[False]
    cost_delta_usd: float | None
    local_estimated_cost_usd: float
    local_tokens: float
    official_cost_usd: float | None
    official_tokens: float
    token_delta: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialUsageReconciliation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("additive")
        self.additive = (
            cast(Any, value) if type(value) is bool else mismatch(value, "OfficialUsageReconciliation.additive")
        )
        value = data.get("costDeltaUSD")
        self.cost_delta_usd = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "OfficialUsageReconciliation.cost_delta_usd")
        )
        value = data.get("localEstimatedCostUSD")
        self.local_estimated_cost_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialUsageReconciliation.local_estimated_cost_usd")
        )
        value = data.get("localTokens")
        self.local_tokens = (
            value if type(value) in NUMBER else mismatch(value, "OfficialUsageReconciliation.local_tokens")
        )
        value = data.get("officialCostUSD")
        self.official_cost_usd = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "OfficialUsageReconciliation.official_cost_usd")
        )
        value = data.get("officialTokens")
        self.official_tokens = (
            value if type(value) in NUMBER else mismatch(value, "OfficialUsageReconciliation.official_tokens")
        )
        value = data.get("tokenDelta")
        self.token_delta = (
            value if type(value) in NUMBER else mismatch(value, "OfficialUsageReconciliation.token_delta")
        )
        return self
