from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderRateLimitsUsageCredits(Model):
    _wire: ClassVar = {"has_credits": "hasCredits", "unlimited": "unlimited", "balance": "balance"}

    has_credits: bool
    unlimited: bool
    balance: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderRateLimitsUsageCredits")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("hasCredits")
        self.has_credits = (
            value if type(value) is bool else mismatch(value, "ProviderRateLimitsUsageCredits.has_credits")
        )
        value = data.get("unlimited")
        self.unlimited = value if type(value) is bool else mismatch(value, "ProviderRateLimitsUsageCredits.unlimited")
        value = data.get("balance")
        self.balance = (
            value if type(value) is str or value is None else mismatch(value, "ProviderRateLimitsUsageCredits.balance")
        )
        return self
