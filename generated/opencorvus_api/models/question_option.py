from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class QuestionOption(Model):
    _wire: ClassVar = {"description": "description", "label": "label", "value": "value", "disabled": "disabled"}

    description: str
    label: str
    value: str
    disabled: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "QuestionOption")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "QuestionOption.description")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "QuestionOption.label")
        value = data.get("value")
        self.value = value if type(value) is str else mismatch(value, "QuestionOption.value")
        value = data.get("disabled")
        self.disabled = value if type(value) is bool or value is None else mismatch(value, "QuestionOption.disabled")
        return self
