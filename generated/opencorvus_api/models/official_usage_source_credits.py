from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialUsageSourceCredits(Model):
    _wire: ClassVar = {"purchased_usd": "purchasedUSD", "remaining_usd": "remainingUSD", "used_usd": "usedUSD"}

    purchased_usd: float
    remaining_usd: float
    used_usd: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialUsageSourceCredits")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("purchasedUSD")
        self.purchased_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialUsageSourceCredits.purchased_usd")
        )
        value = data.get("remainingUSD")
        self.remaining_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialUsageSourceCredits.remaining_usd")
        )
        value = data.get("usedUSD")
        self.used_usd = value if type(value) in NUMBER else mismatch(value, "OfficialUsageSourceCredits.used_usd")
        return self
