from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Todo(Model):
    _wire: ClassVar = {"content": "content", "priority": "priority", "status": "status"}

    content: str
    priority: Literal["high", "medium", "low"] | str
    status: Literal["pending", "in_progress", "completed", "cancelled"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Todo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "Todo.content")
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "Todo.priority")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "Todo.status")
        return self
