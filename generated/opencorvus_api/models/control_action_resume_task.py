from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionResumeTask(Model):
    _wire: ClassVar = {
        "action": "action",
        "evidence_read_refs": "evidence_read_refs",
        "task_id": "taskID",
        "text": "text",
    }

    action: Literal["resume_task"] = "resume_task"
    evidence_read_refs: list[str]
    task_id: str
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionResumeTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionResumeTask.action")
        value = data.get("evidence_read_refs")
        self.evidence_read_refs = (
            [
                item if type(item) is str else mismatch(item, "ControlActionResumeTask.evidence_read_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ControlActionResumeTask.evidence_read_refs")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ControlActionResumeTask.task_id")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "ControlActionResumeTask.text")
        return self
