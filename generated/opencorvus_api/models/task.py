from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Task(Model):
    _wire: ClassVar = {
        "id": "id",
        "order_key": "orderKey",
        "package_revision_binding": "packageRevisionBinding",
        "priority": "priority",
        "product_pillar": "productPillar",
        "project_id": "projectID",
        "request": "request",
        "source": "source",
        "status": "status",
        "time": "time",
        "title": "title",
        "attachments": "attachments",
        "blocking_reason": "blockingReason",
        "budget": "budget",
        "cancellation": "cancellation",
        "completion_decision": "completionDecision",
        "directory": "directory",
        "error": "error",
        "metadata": "metadata",
        "request_id": "requestID",
        "session_id": "sessionID",
        "terminal_reason": "terminalReason",
    }

    id: str
    order_key: str
    package_revision_binding: _models.TaskPackageRevisionBinding
    priority: Literal["critical", "high", "normal", "low"] | str
    product_pillar: Literal["code", "work"] | str
    project_id: str
    request: str
    source: str
    status: Literal["active", "completed", "failed", "cancelled"] | str
    time: _models.TaskTime
    title: str
    attachments: list[_models.TaskAttachment] | None = None
    blocking_reason: str | None = None
    budget: _models.TaskBudget | None = None
    cancellation: _models.TaskCancellation | None = None
    completion_decision: _models.TaskCompletionDecision | None = None
    directory: str | None = None
    error: str | None = None
    metadata: dict[str, Any] | None = None
    request_id: str | None = None
    session_id: str | None = None
    terminal_reason: Literal["completed", "failed", "cancelled", "interrupted"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Task")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Task.id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "Task.order_key")
        value = data.get("packageRevisionBinding")
        self.package_revision_binding = _models.TaskPackageRevisionBinding.from_dict(value)
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "Task.priority")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "Task.product_pillar")
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "Task.project_id")
        value = data.get("request")
        self.request = value if type(value) is str else mismatch(value, "Task.request")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "Task.source")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "Task.status")
        value = data.get("time")
        self.time = _models.TaskTime.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "Task.title")
        value = data.get("attachments")
        self.attachments = (
            [_models.TaskAttachment.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Task.attachments")
        )
        value = data.get("blockingReason")
        self.blocking_reason = value if type(value) is str or value is None else mismatch(value, "Task.blocking_reason")
        value = data.get("budget")
        self.budget = None if value is None else _models.TaskBudget.from_dict(value)
        value = data.get("cancellation")
        self.cancellation = (
            _unions.task_cancellation(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Task.cancellation")
        )
        value = data.get("completionDecision")
        self.completion_decision = None if value is None else _models.TaskCompletionDecision.from_dict(value)
        value = data.get("directory")
        self.directory = value if type(value) is str or value is None else mismatch(value, "Task.directory")
        value = data.get("error")
        self.error = value if type(value) is str or value is None else mismatch(value, "Task.error")
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "Task.metadata")
        value = data.get("requestID")
        self.request_id = value if type(value) is str or value is None else mismatch(value, "Task.request_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "Task.session_id")
        value = data.get("terminalReason")
        self.terminal_reason = value if type(value) is str or value is None else mismatch(value, "Task.terminal_reason")
        return self
