from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormatterStatus(Model):
    _wire: ClassVar = {"enabled": "enabled", "extensions": "extensions", "name": "name"}

    enabled: bool
    extensions: list[str]
    name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormatterStatus")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("enabled")
        self.enabled = value if type(value) is bool else mismatch(value, "FormatterStatus.enabled")
        value = data.get("extensions")
        self.extensions = (
            [item if type(item) is str else mismatch(item, "FormatterStatus.extensions") for item in value]
            if type(value) is list
            else mismatch(value, "FormatterStatus.extensions")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "FormatterStatus.name")
        return self
