from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskCreateResult(Model):
    _wire: ClassVar = {"directory": "directory", "project_id": "project_id", "task_id": "task_id"}

    directory: str
    project_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskCreateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("directory")
        self.directory = value if type(value) is str else mismatch(value, "TaskCreateResult.directory")
        value = data.get("project_id")
        self.project_id = value if type(value) is str else mismatch(value, "TaskCreateResult.project_id")
        value = data.get("task_id")
        self.task_id = value if type(value) is str else mismatch(value, "TaskCreateResult.task_id")
        return self
