from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class IntegrationCommandMethod(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "command": "command", "label": "label"}

    id: str
    type: Literal["command"] = "command"
    command: list[str]
    label: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "IntegrationCommandMethod")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "IntegrationCommandMethod.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "IntegrationCommandMethod.type")
        value = data.get("command")
        self.command = (
            [item if type(item) is str else mismatch(item, "IntegrationCommandMethod.command") for item in value]
            if type(value) is list
            else mismatch(value, "IntegrationCommandMethod.command")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "IntegrationCommandMethod.label")
        return self
