from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AutomationRun(Model):
    _wire: ClassVar = {
        "id": "id",
        "automation_id": "automationId",
        "completed_at": "completedAt",
        "error": "error",
        "fire_id": "fireId",
        "outcome": "outcome",
        "session": "session",
        "started_at": "startedAt",
        "target_project_id": "targetProjectId",
        "target_scope": "targetScope",
    }
    _required: ClassVar = (
        "completed_at",
        "error",
        "session",
        "target_project_id",
    )

    id: str
    automation_id: str
    completed_at: float | None
    error: str | None
    fire_id: str
    outcome: Literal["running", "retry_wait", "succeeded", "failed"] | str
    session: _models.AutomationRunSession | None
    started_at: float
    target_project_id: str | None
    target_scope: Literal["session", "project", "global"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AutomationRun")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "AutomationRun.id")
        value = data.get("automationId")
        self.automation_id = value if type(value) is str else mismatch(value, "AutomationRun.automation_id")
        value = data.get("completedAt")
        self.completed_at = (
            value if type(value) in NUMBER or value is None else mismatch(value, "AutomationRun.completed_at")
        )
        value = data.get("error")
        self.error = value if type(value) is str or value is None else mismatch(value, "AutomationRun.error")
        value = data.get("fireId")
        self.fire_id = value if type(value) is str else mismatch(value, "AutomationRun.fire_id")
        value = data.get("outcome")
        self.outcome = value if type(value) is str else mismatch(value, "AutomationRun.outcome")
        value = data.get("session")
        self.session = (
            _models.AutomationRunSession.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "AutomationRun.session")
        )
        value = data.get("startedAt")
        self.started_at = value if type(value) in NUMBER else mismatch(value, "AutomationRun.started_at")
        value = data.get("targetProjectId")
        self.target_project_id = (
            value if type(value) is str or value is None else mismatch(value, "AutomationRun.target_project_id")
        )
        value = data.get("targetScope")
        self.target_scope = value if type(value) is str else mismatch(value, "AutomationRun.target_scope")
        return self
