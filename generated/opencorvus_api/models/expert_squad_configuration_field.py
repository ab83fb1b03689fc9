from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadConfigurationField(Model):
    _wire: ClassVar = {
        "type": "type",
        "configured": "configured",
        "key": "key",
        "label": "label",
        "required": "required",
        "description": "description",
        "placeholder": "placeholder",
        "value": "value",
    }

    type: Literal["boolean", "text", "secret"] | str
    configured: bool
    key: str
    label: str
    required: bool
    description: str | None = None
    placeholder: str | None = None
    value: str | bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadConfigurationField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "ExpertSquadConfigurationField.type")
        value = data.get("configured")
        self.configured = value if type(value) is bool else mismatch(value, "ExpertSquadConfigurationField.configured")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "ExpertSquadConfigurationField.key")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "ExpertSquadConfigurationField.label")
        value = data.get("required")
        self.required = value if type(value) is bool else mismatch(value, "ExpertSquadConfigurationField.required")
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadConfigurationField.description")
        )
        value = data.get("placeholder")
        self.placeholder = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadConfigurationField.placeholder")
        )
        value = data.get("value")
        self.value = (
            value
            if type(value) is str or type(value) is bool or value is None
            else mismatch(value, "ExpertSquadConfigurationField.value")
        )
        return self
