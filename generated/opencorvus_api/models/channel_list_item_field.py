from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelListItemField(Model):
    _wire: ClassVar = {"type": "type", "key": "key", "label": "label", "placeholder": "placeholder"}

    type: Literal["boolean", "text", "secret"] | str
    key: str
    label: str
    placeholder: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelListItemField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "ChannelListItemField.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "ChannelListItemField.key")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ChannelListItemField.label")
        value = data.get("placeholder")
        self.placeholder = (
            value if type(value) is str or value is None else mismatch(value, "ChannelListItemField.placeholder")
        )
        return self
