from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionQueryTask(Model):
    _wire: ClassVar = {"action": "action", "task_ids": "taskIDs", "include_interactions": "includeInteractions"}

    action: Literal["query_task"] = "query_task"
    task_ids: list[str]
    include_interactions: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionQueryTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionQueryTask.action")
        value = data.get("taskIDs")
        self.task_ids = (
            [item if type(item) is str else mismatch(item, "ControlActionQueryTask.task_ids") for item in value]
            if type(value) is list
            else mismatch(value, "ControlActionQueryTask.task_ids")
        )
        value = data.get("includeInteractions")
        self.include_interactions = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "ControlActionQueryTask.include_interactions")
        )
        return self
