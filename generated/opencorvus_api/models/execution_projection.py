from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExecutionProjection(Model):
    _wire: ClassVar = {"occurrences": "occurrences", "task_id": "taskID"}

    occurrences: list[_models.ExecutionProjectionOccurrence]
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExecutionProjection")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("occurrences")
        self.occurrences = (
            [_models.ExecutionProjectionOccurrence.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExecutionProjection.occurrences")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "ExecutionProjection.task_id")
        return self
