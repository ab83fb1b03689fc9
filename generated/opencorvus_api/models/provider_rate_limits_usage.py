from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderRateLimitsUsage(Model):
    _wire: ClassVar = {
        "kind": "kind",
        "plan_type": "planType",
        "credits": "credits",
        "primary": "primary",
        "secondary": "secondary",
    }

    kind: Literal["rate_limits"] = "rate_limits"
    plan_type: str
    credits: _models.ProviderRateLimitsUsageCredits | None = None
    primary: _models.ProviderRateLimitWindow | None = None
    secondary: _models.ProviderRateLimitWindow | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderRateLimitsUsage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ProviderRateLimitsUsage.kind")
        value = data.get("planType")
        self.plan_type = value if type(value) is str else mismatch(value, "ProviderRateLimitsUsage.plan_type")
        value = data.get("credits")
        self.credits = None if value is None else _models.ProviderRateLimitsUsageCredits.from_dict(value)
        value = data.get("primary")
        self.primary = None if value is None else _models.ProviderRateLimitWindow.from_dict(value)
        value = data.get("secondary")
        self.secondary = None if value is None else _models.ProviderRateLimitWindow.from_dict(value)
        return self
