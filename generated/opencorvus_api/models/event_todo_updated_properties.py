from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventTodoUpdatedProperties(Model):
    _wire: ClassVar = {"session_id": "sessionID", "todos": "todos", "updated_at": "updatedAt"}

    session_id: str
    todos: list[_models.Todo]
    updated_at: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventTodoUpdatedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventTodoUpdatedProperties.session_id")
        value = data.get("todos")
        self.todos = (
            [_models.Todo.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "EventTodoUpdatedProperties.todos")
        )
        value = data.get("updatedAt")
        self.updated_at = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "EventTodoUpdatedProperties.updated_at")
        )
        return self
