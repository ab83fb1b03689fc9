from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GenerateChoiceQuestionChoice(Model):
    _wire: ClassVar = {"value": "value", "description": "description"}

    value: str | bool
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GenerateChoiceQuestionChoice")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("value")
        self.value = (
            value
            if type(value) is str or type(value) is bool
            else mismatch(value, "GenerateChoiceQuestionChoice.value")
        )
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "GenerateChoiceQuestionChoice.description")
        )
        return self
