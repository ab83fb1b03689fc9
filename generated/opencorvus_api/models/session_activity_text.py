from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionActivityText(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "order_key": "orderKey", "text": "text"}

    id: str
    type: Literal["text"] = "text"
    order_key: str
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionActivityText")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionActivityText.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionActivityText.type")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionActivityText.order_key")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionActivityText.text")
        return self
