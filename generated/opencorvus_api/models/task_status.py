from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskStatus(Model):
    _wire: ClassVar = {
        "activity": "activity",
        "execution_projection": "executionProjection",
        "goals": "goals",
        "lifecycle_status": "lifecycleStatus",
        "priority": "priority",
        "product_pillar": "productPillar",
        "session_invocation_topology": "sessionInvocationTopology",
        "source": "source",
        "status": "status",
        "task_id": "taskID",
        "time": "time",
        "title": "title",
        "directory": "directory",
        "error": "error",
        "requirements": "requirements",
    }

    activity: _models.TaskStatusActivity
    execution_projection: _models.ExecutionProjection
    goals: list[_models.TaskStatusGoal]
    lifecycle_status: Literal["active", "completed", "failed", "cancelled"] | str
    priority: Literal["critical", "high", "normal", "low"] | str
    product_pillar: Literal["code", "work"] | str
    session_invocation_topology: _models.SessionTopology
    source: str
    status: Literal["running", "inactive"] | str
    task_id: str
    time: _models.TaskStatusTime
    title: str
    directory: str | None = None
    error: str | None = None
    requirements: list[_models.Requirement] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activity")
        self.activity = _models.TaskStatusActivity.from_dict(value)
        value = data.get("executionProjection")
        self.execution_projection = _models.ExecutionProjection.from_dict(value)
        value = data.get("goals")
        self.goals = (
            [_models.TaskStatusGoal.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskStatus.goals")
        )
        value = data.get("lifecycleStatus")
        self.lifecycle_status = value if type(value) is str else mismatch(value, "TaskStatus.lifecycle_status")
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "TaskStatus.priority")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "TaskStatus.product_pillar")
        value = data.get("sessionInvocationTopology")
        self.session_invocation_topology = _models.SessionTopology.from_dict(value)
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "TaskStatus.source")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "TaskStatus.status")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "TaskStatus.task_id")
        value = data.get("time")
        self.time = _models.TaskStatusTime.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "TaskStatus.title")
        value = data.get("directory")
        self.directory = value if type(value) is str or value is None else mismatch(value, "TaskStatus.directory")
        value = data.get("error")
        self.error = value if type(value) is str or value is None else mismatch(value, "TaskStatus.error")
        value = data.get("requirements")
        self.requirements = (
            [_models.Requirement.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TaskStatus.requirements")
        )
        return self
