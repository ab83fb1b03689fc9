from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OfficialOpenRouterKeyUsage(Model):
    _wire: ClassVar = {
        "byok_usage_daily_usd": "byokUsageDailyUSD",
        "byok_usage_monthly_usd": "byokUsageMonthlyUSD",
        "byok_usage_usd": "byokUsageUSD",
        "byok_usage_weekly_usd": "byokUsageWeeklyUSD",
        "created_at": "createdAt",
        "disabled": "disabled",
        "hash": "hash",
        "include_byok_in_limit": "includeByokInLimit",
        "limit_remaining_usd": "limitRemainingUSD",
        "limit_reset": "limitReset",
        "limit_usd": "limitUSD",
        "name": "name",
        "updated_at": "updatedAt",
        "usage_daily_usd": "usageDailyUSD",
        "usage_monthly_usd": "usageMonthlyUSD",
        "usage_usd": "usageUSD",
        "usage_weekly_usd": "usageWeeklyUSD",
    }
    _required: ClassVar = (
        "limit_remaining_usd",
        "limit_reset",
        "limit_usd",
        "updated_at",
    )

    byok_usage_daily_usd: float
    byok_usage_monthly_usd: float
    byok_usage_usd: float
    byok_usage_weekly_usd: float
    created_at: str
    disabled: bool
    hash: str
    include_byok_in_limit: bool
    limit_remaining_usd: float | None
    limit_reset: Literal["daily", "weekly", "monthly"] | str | None
    limit_usd: float | None
    name: str
    updated_at: str | None
    usage_daily_usd: float
    usage_monthly_usd: float
    usage_usd: float
    usage_weekly_usd: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OfficialOpenRouterKeyUsage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("byokUsageDailyUSD")
        self.byok_usage_daily_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.byok_usage_daily_usd")
        )
        value = data.get("byokUsageMonthlyUSD")
        self.byok_usage_monthly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.byok_usage_monthly_usd")
        )
        value = data.get("byokUsageUSD")
        self.byok_usage_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.byok_usage_usd")
        )
        value = data.get("byokUsageWeeklyUSD")
        self.byok_usage_weekly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.byok_usage_weekly_usd")
        )
        value = data.get("createdAt")
        self.created_at = value if type(value) is str else mismatch(value, "OfficialOpenRouterKeyUsage.created_at")
        value = data.get("disabled")
        self.disabled = value if type(value) is bool else mismatch(value, "OfficialOpenRouterKeyUsage.disabled")
        value = data.get("hash")
        self.hash = value if type(value) is str else mismatch(value, "OfficialOpenRouterKeyUsage.hash")
        value = data.get("includeByokInLimit")
        self.include_byok_in_limit = (
            value if type(value) is bool else mismatch(value, "OfficialOpenRouterKeyUsage.include_byok_in_limit")
        )
        value = data.get("limitRemainingUSD")
        self.limit_remaining_usd = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "OfficialOpenRouterKeyUsage.limit_remaining_usd")
        )
        value = data.get("limitReset")
        self.limit_reset = (
            value if type(value) is str or value is None else mismatch(value, "OfficialOpenRouterKeyUsage.limit_reset")
        )
        value = data.get("limitUSD")
        self.limit_usd = (
            value if type(value) in NUMBER or value is None else mismatch(value, "OfficialOpenRouterKeyUsage.limit_usd")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "OfficialOpenRouterKeyUsage.name")
        value = data.get("updatedAt")
        self.updated_at = (
            value if type(value) is str or value is None else mismatch(value, "OfficialOpenRouterKeyUsage.updated_at")
        )
        value = data.get("usageDailyUSD")
        self.usage_daily_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.usage_daily_usd")
        )
        value = data.get("usageMonthlyUSD")
        self.usage_monthly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.usage_monthly_usd")
        )
        value = data.get("usageUSD")
        self.usage_usd = value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.usage_usd")
        value = data.get("usageWeeklyUSD")
        self.usage_weekly_usd = (
            value if type(value) in NUMBER else mismatch(value, "OfficialOpenRouterKeyUsage.usage_weekly_usd")
        )
        return self
