from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Automation(Model):
    _wire: ClassVar = {
        "id": "id",
        "execution_mode": "executionMode",
        "failure_count": "failureCount",
        "last_error": "lastError",
        "last_run": "lastRun",
        "model": "model",
        "name": "name",
        "next_run": "nextRun",
        "prompt": "prompt",
        "reasoning_effort": "reasoningEffort",
        "recurrence": "recurrence",
        "status": "status",
        "target": "target",
        "revision_id": "revisionId",
    }
    _required: ClassVar = (
        "last_error",
        "last_run",
        "model",
        "next_run",
        "reasoning_effort",
    )

    id: str
    execution_mode: Literal["local", "worktree"] | str
    failure_count: float
    last_error: str | None
    last_run: float | None
    model: _models.ModelRef | None
    name: str
    next_run: float | None
    prompt: str
    reasoning_effort: str | None
    recurrence: str
    status: Literal["active", "paused"] | str
    target: _models.AutomationTarget
    revision_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Automation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Automation.id")
        value = data.get("executionMode")
        self.execution_mode = value if type(value) is str else mismatch(value, "Automation.execution_mode")
        value = data.get("failureCount")
        self.failure_count = value if type(value) in NUMBER else mismatch(value, "Automation.failure_count")
        value = data.get("lastError")
        self.last_error = value if type(value) is str or value is None else mismatch(value, "Automation.last_error")
        value = data.get("lastRun")
        self.last_run = value if type(value) in NUMBER or value is None else mismatch(value, "Automation.last_run")
        value = data.get("model")
        self.model = (
            _models.ModelRef.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Automation.model")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "Automation.name")
        value = data.get("nextRun")
        self.next_run = value if type(value) in NUMBER or value is None else mismatch(value, "Automation.next_run")
        value = data.get("prompt")
        self.prompt = value if type(value) is str else mismatch(value, "Automation.prompt")
        value = data.get("reasoningEffort")
        self.reasoning_effort = (
            value if type(value) is str or value is None else mismatch(value, "Automation.reasoning_effort")
        )
        value = data.get("recurrence")
        self.recurrence = value if type(value) is str else mismatch(value, "Automation.recurrence")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "Automation.status")
        value = data.get("target")
        self.target = _unions.automation_target(value) if type(value) is dict else mismatch(value, "Automation.target")
        value = data.get("revisionId")
        self.revision_id = value if type(value) is str or value is None else mismatch(value, "Automation.revision_id")
        return self
