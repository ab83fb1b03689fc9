from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderMonetaryBalanceUsage(Model):
    _wire: ClassVar = {
        "currency": "currency",
        "exceeded": "exceeded",
        "kind": "kind",
        "limit": "limit",
        "remaining": "remaining",
        "used": "used",
    }

    currency: Literal["USD"] = "USD"
    exceeded: bool
    kind: Literal["monetary_balance"] = "monetary_balance"
    limit: float
    remaining: float
    used: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderMonetaryBalanceUsage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("currency")
        self.currency = (
            cast(Any, value) if type(value) is str else mismatch(value, "ProviderMonetaryBalanceUsage.currency")
        )
        value = data.get("exceeded")
        self.exceeded = value if type(value) is bool else mismatch(value, "ProviderMonetaryBalanceUsage.exceeded")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ProviderMonetaryBalanceUsage.kind")
        value = data.get("limit")
        self.limit = value if type(value) in NUMBER else mismatch(value, "ProviderMonetaryBalanceUsage.limit")
        value = data.get("remaining")
        self.remaining = value if type(value) in NUMBER else mismatch(value, "ProviderMonetaryBalanceUsage.remaining")
        value = data.get("used")
        self.used = value if type(value) in NUMBER else mismatch(value, "ProviderMonetaryBalanceUsage.used")
        return self
