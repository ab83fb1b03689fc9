from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateErrorAnswer(Model):
    _wire: ClassVar = {"type": "type", "name": "name", "reason": "reason", "message": "message"}

    type: Literal["error"] = "error"
    name: str
    reason: str
    message: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateErrorAnswer")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GenerateErrorAnswer.type")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GenerateErrorAnswer.name")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "GenerateErrorAnswer.reason")
        value = data.get("message")
        self.message = value if type(value) is str or value is None else mismatch(value, "GenerateErrorAnswer.message")
        return self
