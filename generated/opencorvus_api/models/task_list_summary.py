from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskListSummary(Model):
    _wire: ClassVar = {
        "blocked_tasks": "blocked_tasks",
        "cancelled_tasks": "cancelled_tasks",
        "completed_tasks": "completed_tasks",
        "failed_tasks": "failed_tasks",
        "open_tasks": "open_tasks",
        "running_tasks": "running_tasks",
        "total_tasks": "total_tasks",
        "median_completion_ms": "median_completion_ms",
    }

    blocked_tasks: int
    cancelled_tasks: int
    completed_tasks: int
    failed_tasks: int
    open_tasks: int
    running_tasks: int
    total_tasks: int
    median_completion_ms: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskListSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("blocked_tasks")
        self.blocked_tasks = value if type(value) in NUMBER else mismatch(value, "TaskListSummary.blocked_tasks")
        value = data.get("cancelled_tasks")
        self.cancelled_tasks = value if type(value) in NUMBER else mismatch(value, "TaskListSummary.cancelled_tasks")
        value = data.get("completed_tasks")
        self.completed_tasks = value if type(value) in NUMBER else mismatch(value, "TaskListSummary.completed_tasks")
        value = data.get("failed_tasks")
        self.failed_tasks = value if type(value) in NUMBER else mismatch(value, "TaskListSummary.failed_tasks")
        value = data.get("open_tasks")
        self.open_tasks = value if type(value) in NUMBER else mismatch(value, "TaskListSummary.open_tasks")
        value = data.get("running_tasks")
        self.running_tasks = value if type(value) in NUMBER else mismatch(value, "TaskListSummary.running_tasks")
        value = data.get("total_tasks")
        self.total_tasks = value if type(value) in NUMBER else mismatch(value, "TaskListSummary.total_tasks")
        value = data.get("median_completion_ms")
        self.median_completion_ms = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskListSummary.median_completion_ms")
        )
        return self
