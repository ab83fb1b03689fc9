from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateDecisionFilePart(Model):
    _wire: ClassVar = {"type": "type", "data": "data", "mime": "mime", "name": "name"}

    type: Literal["file"] = "file"
    data: str
    mime: str
    name: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateDecisionFilePart")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateDecisionFilePart.type")
        value = data.get("data")
        self.data = value if type(value) is str else mismatch(value, "GenerateDecisionFilePart.data")
        value = data.get("mime")
        self.mime = value if type(value) is str else mismatch(value, "GenerateDecisionFilePart.mime")
        value = data.get("name")
        self.name = value if type(value) is str or value is None else mismatch(value, "GenerateDecisionFilePart.name")
        return self
