from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalTaskList(Model):
    _wire: ClassVar = {"summary": "summary", "tasks": "tasks"}

    summary: _models.TaskListSummary
    tasks: list[_models.TaskListItem]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalTaskList")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("summary")
        self.summary = _models.TaskListSummary.from_dict(value)
        value = data.get("tasks")
        self.tasks = (
            [_models.TaskListItem.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "GlobalTaskList.tasks")
        )
        return self
