from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadImportInstalled(Model):
    _wire: ClassVar = {"after": "after", "before": "before", "operation": "operation"}
    _required: ClassVar = ("before",)

    after: _models.InstalledExpertSquad
    before: None
    operation: Literal["installed"] = "installed"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadImportInstalled")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("after")
        self.after = _models.InstalledExpertSquad.from_dict(value)
        value = data.get("before")
        self.before = value if value is None else mismatch(value, "ExpertSquadImportInstalled.before")
        value = data.get("operation")
        self.operation = (
            cast(Any, value) if type(value) is str else mismatch(value, "ExpertSquadImportInstalled.operation")
        )
        return self
