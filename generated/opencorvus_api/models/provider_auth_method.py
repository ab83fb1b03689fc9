from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAuthMethod(Model):
    _wire: ClassVar = {"type": "type", "label": "label", "preferred": "preferred"}

    type: Literal["oauth"] | Literal["api"]
    label: str
    preferred: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAuthMethod")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ProviderAuthMethod.type")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ProviderAuthMethod.label")
        value = data.get("preferred")
        self.preferred = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderAuthMethod.preferred")
        )
        return self
