from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAuthPromptText(Model):
    _wire: ClassVar = {"type": "type", "key": "key", "message": "message", "placeholder": "placeholder"}

    type: Literal["text"] = "text"
    key: str
    message: str
    placeholder: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAuthPromptText")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ProviderAuthPromptText.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "ProviderAuthPromptText.key")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ProviderAuthPromptText.message")
        value = data.get("placeholder")
        self.placeholder = (
            value if type(value) is str or value is None else mismatch(value, "ProviderAuthPromptText.placeholder")
        )
        return self
