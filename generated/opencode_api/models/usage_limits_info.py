from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageLimitsInfo(Model):
    _wire: ClassVar = {"budgets": "budgets", "workspace": "workspace", "go": "go"}

    budgets: list[_models.UsageLimitsBudget]
    workspace: _models.UsageLimitsInfoWorkspace
    go: _models.UsageLimitsGo | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageLimitsInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("budgets")
        self.budgets = (
            [_models.UsageLimitsBudget.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "UsageLimitsInfo.budgets")
        )
        value = data.get("workspace")
        self.workspace = _models.UsageLimitsInfoWorkspace.from_dict(value)
        value = data.get("go")
        self.go = None if value is None else _models.UsageLimitsGo.from_dict(value)
        return self
