from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FormOption(Model):
    _wire: ClassVar = {"label": "label", "value": "value", "description": "description"}

    label: str
    value: str
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FormOption")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "FormOption.label")
        value = data.get("value")
        self.value = value if type(value) is str else mismatch(value, "FormOption.value")
        value = data.get("description")
        self.description = value if type(value) is str or value is None else mismatch(value, "FormOption.description")
        return self
