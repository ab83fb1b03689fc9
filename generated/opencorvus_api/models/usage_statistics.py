from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageStatistics(Model):
    _wire: ClassVar = {
        "buckets": "buckets",
        "comparison": "comparison",
        "current": "current",
        "grain": "grain",
        "models": "models",
        "official": "official",
        "period": "period",
        "previous": "previous",
        "providers": "providers",
        "time_zone": "timeZone",
    }

    buckets: list[_models.UsageBucket]
    comparison: _models.UsageComparison
    current: _models.UsageStatisticsCurrent
    grain: Literal["hour", "day", "month"] | str
    models: list[_models.UsageModelRow]
    official: _models.OfficialUsageResult
    period: Literal["day", "week", "month", "year"] | str
    previous: _models.UsageStatisticsCurrent
    providers: list[_models.UsageProviderRow]
    time_zone: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageStatistics")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("buckets")
        self.buckets = (
            [_models.UsageBucket.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "UsageStatistics.buckets")
        )
        value = data.get("comparison")
        self.comparison = _models.UsageComparison.from_dict(value)
        value = data.get("current")
        self.current = _models.UsageStatisticsCurrent.from_dict(value)
        value = data.get("grain")
        self.grain = value if type(value) is str else mismatch(value, "UsageStatistics.grain")
        value = data.get("models")
        self.models = (
            [_models.UsageModelRow.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "UsageStatistics.models")
        )
        value = data.get("official")
        self.official = _models.OfficialUsageResult.from_dict(value)
        value = data.get("period")
        self.period = value if type(value) is str else mismatch(value, "UsageStatistics.period")
        value = data.get("previous")
        self.previous = _models.UsageStatisticsCurrent.from_dict(value)
        value = data.get("providers")
        self.providers = (
            [_models.UsageProviderRow.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "UsageStatistics.providers")
        )
        value = data.get("timeZone")
        self.time_zone = value if type(value) is str else mismatch(value, "UsageStatistics.time_zone")
        return self
