from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelCost(Model):
    _wire: ClassVar = {"cache": "cache", "input": "input", "output": "output", "tier": "tier"}

    cache: _models.TokenUsageInfoCache
    input: float
    output: float
    tier: _models.ConfigModelCostTier | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelCost")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cache")
        self.cache = _models.TokenUsageInfoCache.from_dict(value)
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "ModelCost.input")
        value = data.get("output")
        self.output = value if type(value) in NUMBER else mismatch(value, "ModelCost.output")
        value = data.get("tier")
        self.tier = None if value is None else _models.ConfigModelCostTier.from_dict(value)
        return self
