from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayStatsTasks(Model):
    _wire: ClassVar = {"recent": "recent", "status": "status", "summary": "summary", "total": "total"}
    _required: ClassVar = ("summary",)

    recent: list[_models.GatewayStatsTasksRecentItem]
    status: dict[str, float]
    summary: Any
    total: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayStatsTasks")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("recent")
        self.recent = (
            [_models.GatewayStatsTasksRecentItem.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GatewayStatsTasks.recent")
        )
        value = data.get("status")
        self.status = (
            {
                key: item if type(item) in NUMBER else mismatch(item, "GatewayStatsTasks.status")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "GatewayStatsTasks.status")
        )
        value = data.get("summary")
        self.summary = value
        value = data.get("total")
        self.total = value if type(value) in NUMBER else mismatch(value, "GatewayStatsTasks.total")
        return self
