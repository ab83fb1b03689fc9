from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadSettingsDetail(Model):
    _wire: ClassVar = {"scope": "scope", "selected": "selected"}

    scope: _models.ProjectScope
    selected: _models.ExpertSquadCatalogSummary

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadSettingsDetail")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("scope")
        self.scope = _models.ProjectScope.from_dict(value)
        value = data.get("selected")
        self.selected = _models.ExpertSquadCatalogSummary.from_dict(value)
        return self
