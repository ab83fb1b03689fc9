from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageAssistantReasoning(Model):
    _wire: ClassVar = {"type": "type", "text": "text", "native": "native", "time": "time"}

    type: Literal["reasoning"] = "reasoning"
    text: str
    native: dict[str, Any] | None = None
    time: _models.SessionMessageShellTime | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageAssistantReasoning")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageAssistantReasoning.type")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionMessageAssistantReasoning.text")
        value = data.get("native")
        self.native = (
            value
            if type(value) is dict or value is None
            else mismatch(value, "SessionMessageAssistantReasoning.native")
        )
        value = data.get("time")
        self.time = None if value is None else _models.SessionMessageShellTime.from_dict(value)
        return self
