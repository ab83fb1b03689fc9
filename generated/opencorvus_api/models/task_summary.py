from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskSummary(Model):
    _wire: ClassVar = {
        "id": "id",
        "order_key": "orderKey",
        "package_revision_binding": "packageRevisionBinding",
        "priority": "priority",
        "product_pillar": "productPillar",
        "project_id": "projectID",
        "source": "source",
        "status": "status",
        "time": "time",
        "title": "title",
        "directory": "directory",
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
    source: str
    status: Literal["active", "completed", "failed", "cancelled"] | str
    time: _models.TaskTime
    title: str
    directory: str | None = None
    request_id: str | None = None
    session_id: str | None = None
    terminal_reason: Literal["completed", "failed", "cancelled", "interrupted"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskSummary")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TaskSummary.id")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "TaskSummary.order_key")
        value = data.get("packageRevisionBinding")
        self.package_revision_binding = _models.TaskPackageRevisionBinding.from_dict(value)
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "TaskSummary.priority")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "TaskSummary.product_pillar")
        value = data.get("projectID")
        self.project_id = value if type(value) is str else mismatch(value, "TaskSummary.project_id")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "TaskSummary.source")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "TaskSummary.status")
        value = data.get("time")
        self.time = _models.TaskTime.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "TaskSummary.title")
        value = data.get("directory")
        self.directory = value if type(value) is str or value is None else mismatch(value, "TaskSummary.directory")
        value = data.get("requestID")
        self.request_id = value if type(value) is str or value is None else mismatch(value, "TaskSummary.request_id")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "TaskSummary.session_id")
        value = data.get("terminalReason")
        self.terminal_reason = (
            value if type(value) is str or value is None else mismatch(value, "TaskSummary.terminal_reason")
        )
        return self
