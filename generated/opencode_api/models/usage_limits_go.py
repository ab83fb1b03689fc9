from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageLimitsGo(Model):
    _wire: ClassVar = {"monthly": "monthly", "rolling": "rolling", "weekly": "weekly"}

    monthly: _models.UsageLimitsMeter
    rolling: _models.UsageLimitsMeter
    weekly: _models.UsageLimitsMeter

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageLimitsGo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("monthly")
        self.monthly = _models.UsageLimitsMeter.from_dict(value)
        value = data.get("rolling")
        self.rolling = _models.UsageLimitsMeter.from_dict(value)
        value = data.get("weekly")
        self.weekly = _models.UsageLimitsMeter.from_dict(value)
        return self
