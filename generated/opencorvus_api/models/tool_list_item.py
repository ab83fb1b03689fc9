from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ToolListItem(Model):
    _wire: ClassVar = {"id": "id", "description": "description", "parameters": "parameters"}
    _required: ClassVar = ("parameters",)

    id: str
    description: str
    parameters: Any

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ToolListItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ToolListItem.id")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "ToolListItem.description")
        value = data.get("parameters")
        self.parameters = value
        return self
