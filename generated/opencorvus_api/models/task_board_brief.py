from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardBrief(Model):
    _wire: ClassVar = {"content": "content", "updated_at": "updated_at"}

    content: str
    updated_at: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardBrief")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "TaskBoardBrief.content")
        value = data.get("updated_at")
        self.updated_at = value if type(value) in NUMBER else mismatch(value, "TaskBoardBrief.updated_at")
        return self
