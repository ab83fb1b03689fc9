from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageAssistantText(Model):
    _wire: ClassVar = {"type": "type", "text": "text", "native": "native"}

    type: Literal["text"] = "text"
    text: str
    native: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageAssistantText")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageAssistantText.type")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionMessageAssistantText.text")
        value = data.get("native")
        self.native = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageAssistantText.native")
        )
        return self
