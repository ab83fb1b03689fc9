from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoCostExperimentalOver200K(Model):
    _wire: ClassVar = {"cache": "cache", "input": "input", "output": "output"}

    cache: _models.CacheAmounts
    input: float
    output: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoCostExperimentalOver200K")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cache")
        self.cache = _models.CacheAmounts.from_dict(value)
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "ModelInfoCostExperimentalOver200K.input")
        value = data.get("output")
        self.output = value if type(value) in NUMBER else mismatch(value, "ModelInfoCostExperimentalOver200K.output")
        return self
