from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogSummaryConfiguration(Model):
    _wire: ClassVar = {"fields": "fields"}

    fields: list[_models.ExpertSquadCatalogSummaryConfigurationField]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogSummaryConfiguration")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("fields")
        self.fields = (
            [_models.ExpertSquadCatalogSummaryConfigurationField.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogSummaryConfiguration.fields")
        )
        return self
