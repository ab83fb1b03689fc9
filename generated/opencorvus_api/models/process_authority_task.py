from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProcessAuthorityTask(Model):
    _wire: ClassVar = {"cwd": "cwd", "kind": "kind", "task_id": "taskID"}

    cwd: str
    kind: Literal["task"] = "task"
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProcessAuthorityTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cwd")
        self.cwd = value if type(value) is str else mismatch(value, "ProcessAuthorityTask.cwd")
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "ProcessAuthorityTask.kind")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ProcessAuthorityTask.task_id")
        return self
