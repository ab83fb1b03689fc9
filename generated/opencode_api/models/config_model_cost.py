from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigModelCost(Model):
    _wire: ClassVar = {"input": "input", "output": "output", "cache": "cache", "tier": "tier"}

    input: float
    output: float
    cache: _models.ConfigModelCostCache | None = None
    tier: _models.ConfigModelCostTier | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigModelCost")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "ConfigModelCost.input")
        value = data.get("output")
        self.output = value if type(value) in NUMBER else mismatch(value, "ConfigModelCost.output")
        value = data.get("cache")
        self.cache = None if value is None else _models.ConfigModelCostCache.from_dict(value)
        value = data.get("tier")
        self.tier = None if value is None else _models.ConfigModelCostTier.from_dict(value)
        return self
