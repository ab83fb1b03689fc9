from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateDecisionTextPart(Model):
    _wire: ClassVar = {"type": "type", "text": "text"}

    type: Literal["text"] = "text"
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateDecisionTextPart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateDecisionTextPart.type")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "GenerateDecisionTextPart.text")
        return self
