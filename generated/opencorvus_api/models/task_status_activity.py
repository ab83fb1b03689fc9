from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskStatusActivity(Model):
    _wire: ClassVar = {"inactive": "inactive", "running": "running", "total": "total"}

    inactive: int
    running: int
    total: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskStatusActivity")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("inactive")
        self.inactive = value if type(value) in NUMBER else mismatch(value, "TaskStatusActivity.inactive")
        value = data.get("running")
        self.running = value if type(value) in NUMBER else mismatch(value, "TaskStatusActivity.running")
        value = data.get("total")
        self.total = value if type(value) in NUMBER else mismatch(value, "TaskStatusActivity.total")
        return self
