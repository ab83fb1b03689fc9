from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogSummaryConfigurationField(Model):
    _wire: ClassVar = {
        "type": "type",
        "key": "key",
        "label": "label",
        "required": "required",
        "description": "description",
        "placeholder": "placeholder",
    }

    type: Literal["boolean", "text", "secret"] | str
    key: str
    label: str
    required: bool
    description: str | None = None
    placeholder: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogSummaryConfigurationField")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummaryConfigurationField.type")
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummaryConfigurationField.key")
        value = data.get("label")
        self.label = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogSummaryConfigurationField.label")
        )
        value = data.get("required")
        self.required = (
            value if type(value) is bool else mismatch(value, "ExpertSquadCatalogSummaryConfigurationField.required")
        )
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogSummaryConfigurationField.description")
        )
        value = data.get("placeholder")
        self.placeholder = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ExpertSquadCatalogSummaryConfigurationField.placeholder")
        )
        return self
