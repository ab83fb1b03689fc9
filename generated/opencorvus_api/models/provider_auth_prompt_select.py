from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAuthPromptSelect(Model):
    _wire: ClassVar = {
        "type": "type",
        "key": "key",
        "message": "message",
        "options": "options",
        "select_value": "selectValue",
    }

    type: Literal["select"] = "select"
    key: str
    message: str
    options: list[_models.ProviderAuthPromptSelectOption]
    select_value: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAuthPromptSelect")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ProviderAuthPromptSelect.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "ProviderAuthPromptSelect.key")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ProviderAuthPromptSelect.message")
        value = data.get("options")
        self.options = (
            [_models.ProviderAuthPromptSelectOption.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ProviderAuthPromptSelect.options")
        )
        value = data.get("selectValue")
        self.select_value = value if type(value) is str else mismatch(value, "ProviderAuthPromptSelect.select_value")
        return self
