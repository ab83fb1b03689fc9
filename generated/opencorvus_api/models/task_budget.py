from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBudget(Model):
    _wire: ClassVar = {"max_executor_groups": "maxExecutorGroups"}

    max_executor_groups: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBudget")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("maxExecutorGroups")
        self.max_executor_groups = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskBudget.max_executor_groups")
        )
        return self
