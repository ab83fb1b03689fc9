from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialOpenRouterKeyLedger(Model):
    _wire: ClassVar = {
        "active_count": "activeCount",
        "byok_usage_daily_usd": "byokUsageDailyUSD",
        "byok_usage_monthly_usd": "byokUsageMonthlyUSD",
        "byok_usage_usd": "byokUsageUSD",
        "byok_usage_weekly_usd": "byokUsageWeeklyUSD",
        "count": "count",
        "items": "items",
        "limited_count": "limitedCount",
        "usage_daily_usd": "usageDailyUSD",
        "usage_monthly_usd": "usageMonthlyUSD",
        "usage_usd": "usageUSD",
        "usage_weekly_usd": "usageWeeklyUSD",
    }

    active_count: int
    byok_usage_daily_usd: float
    byok_usage_monthly_usd: float
    byok_usage_usd: float
    byok_usage_weekly_usd: float
    count: int
    items: list[_models.OfficialOpenRouterKeyUsage]
    limited_count: int
    usage_daily_usd: float
    usage_monthly_usd: float
    usage_usd: float
    usage_weekly_usd: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialOpenRouterKeyLedger")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activeCount")
        self.active_count = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.active_count")
        )
        value = data.get("byokUsageDailyUSD")
        self.byok_usage_daily_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.byok_usage_daily_usd")
        )
        value = data.get("byokUsageMonthlyUSD")
        self.byok_usage_monthly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.byok_usage_monthly_usd")
        )
        value = data.get("byokUsageUSD")
        self.byok_usage_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.byok_usage_usd")
        )
        value = data.get("byokUsageWeeklyUSD")
        self.byok_usage_weekly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.byok_usage_weekly_usd")
        )
        value = data.get("count")
        self.count = value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.count")
        value = data.get("items")
        self.items = (
            [_models.OfficialOpenRouterKeyUsage.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "OfficialOpenRouterKeyLedger.items")
        )
        value = data.get("limitedCount")
        self.limited_count = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.limited_count")
        )
        value = data.get("usageDailyUSD")
        self.usage_daily_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.usage_daily_usd")
        )
        value = data.get("usageMonthlyUSD")
        self.usage_monthly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.usage_monthly_usd")
        )
        value = data.get("usageUSD")
        self.usage_usd = value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.usage_usd")
        value = data.get("usageWeeklyUSD")
        self.usage_weekly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyLedger.usage_weekly_usd")
        )
        return self
