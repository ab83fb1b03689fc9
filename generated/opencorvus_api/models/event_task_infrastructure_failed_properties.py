from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTaskInfrastructureFailedProperties(Model):
    _wire: ClassVar = {
        "component": "component",
        "details": "details",
        "evidence_locators": "evidenceLocators",
        "operation": "operation",
        "summary": "summary",
        "task_id": "taskID",
        "error_name": "errorName",
    }

    component: str
    details: str
    evidence_locators: list[_models.EvidenceLocator]
    operation: str
    summary: str
    task_id: str
    error_name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTaskInfrastructureFailedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("component")
        self.component = (
            value if type(value) is str else mismatch(value, "EventTaskInfrastructureFailedProperties.component")
        )
        value = data.get("details")
        self.details = (
            value if type(value) is str else mismatch(value, "EventTaskInfrastructureFailedProperties.details")
        )
        value = data.get("evidenceLocators")
        self.evidence_locators = (
            [_unions.evidence_locator(item) for item in value]
            if type(value) is list
            else mismatch(value, "EventTaskInfrastructureFailedProperties.evidence_locators")
        )
        value = data.get("operation")
        self.operation = (
            value if type(value) is str else mismatch(value, "EventTaskInfrastructureFailedProperties.operation")
        )
        value = data.get("summary")
        self.summary = (
            value if type(value) is str else mismatch(value, "EventTaskInfrastructureFailedProperties.summary")
        )
        value = data.get("taskID")
        self.task_id = (
            value if type(value) is str else mismatch(value, "EventTaskInfrastructureFailedProperties.task_id")
        )
        value = data.get("errorName")
        self.error_name = (
            value
            if type(value) is str or value is None
            else mismatch(value, "EventTaskInfrastructureFailedProperties.error_name")
        )
        return self
