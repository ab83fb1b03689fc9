from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateDecisionJsonPart(Model):
    _wire: ClassVar = {"type": "type", "value": "value"}
    _required: ClassVar = ("value",)

    type: Literal["json"] = "json"
    value: Any

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateDecisionJsonPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateDecisionJsonPart.type")
        value = data.get("value")
        self.value = value
        return self
