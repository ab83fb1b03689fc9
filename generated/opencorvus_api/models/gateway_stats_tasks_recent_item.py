from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayStatsTasksRecentItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "status": "status",
        "title": "title",
        "directory": "directory",
        "priority": "priority",
        "updated": "updated",
    }

    id: str
    status: str
    title: str
    directory: str | None = None
    priority: str | None = None
    updated: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayStatsTasksRecentItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "GatewayStatsTasksRecentItem.id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "GatewayStatsTasksRecentItem.status")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "GatewayStatsTasksRecentItem.title")
        value = data.get("directory")
        self.directory = (
            value if type(value) is str or value is None else mismatch(value, "GatewayStatsTasksRecentItem.directory")
        )
        value = data.get("priority")
        self.priority = (
            value if type(value) is str or value is None else mismatch(value, "GatewayStatsTasksRecentItem.priority")
        )
        value = data.get("updated")
        self.updated = (
            value if type(value) in NUMBER or value is None else mismatch(value, "GatewayStatsTasksRecentItem.updated")
        )
        return self
