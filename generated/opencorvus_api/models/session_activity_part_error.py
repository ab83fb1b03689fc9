from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivityPartError(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "message": "message", "order_key": "orderKey", "title": "title"}

    id: str
    type: Literal["part-error"] = "part-error"
    message: str
    order_key: str
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivityPartError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivityPartError.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivityPartError.type")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "SessionActivityPartError.message")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivityPartError.order_key")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "SessionActivityPartError.title")
        return self
