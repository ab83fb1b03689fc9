from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InputPreview(Model):
    _wire: ClassVar = {"message_id": "messageID", "observed_at": "observedAt", "source": "source", "text": "text"}

    message_id: str
    observed_at: float
    source: Literal["user_message"] = "user_message"
    text: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InputPreview")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "InputPreview.message_id")
        value = data.get("observedAt")
        self.observed_at = value if type(value) in NUMBER else mismatch(value, "InputPreview.observed_at")
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "InputPreview.source")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "InputPreview.text")
        return self
