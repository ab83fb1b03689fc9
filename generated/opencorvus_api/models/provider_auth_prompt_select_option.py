from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAuthPromptSelectOption(Model):
    _wire: ClassVar = {"label": "label", "value": "value", "hint": "hint"}

    label: str
    value: str
    hint: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAuthPromptSelectOption")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ProviderAuthPromptSelectOption.label")
        value = data.get("value")
        self.value = value if type(value) is str else mismatch(value, "ProviderAuthPromptSelectOption.value")
        value = data.get("hint")
        self.hint = (
            value if type(value) is str or value is None else mismatch(value, "ProviderAuthPromptSelectOption.hint")
        )
        return self
