from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ModelInfoCost(Model):
    _wire: ClassVar = {
        "available": "available",
        "cache": "cache",
        "input": "input",
        "output": "output",
        "experimental_over200_k": "experimentalOver200K",
    }

    available: bool
    cache: _models.CacheAmounts
    input: float
    output: float
    experimental_over200_k: _models.ModelInfoCostExperimentalOver200K | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ModelInfoCost")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("available")
        self.available = value if type(value) is bool else mismatch(value, "ModelInfoCost.available")
        value = data.get("cache")
        self.cache = _models.CacheAmounts.from_dict(value)
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "ModelInfoCost.input")
        value = data.get("output")
        self.output = value if type(value) in NUMBER else mismatch(value, "ModelInfoCost.output")
        value = data.get("experimentalOver200K")
        self.experimental_over200_k = (
            None if value is None else _models.ModelInfoCostExperimentalOver200K.from_dict(value)
        )
        return self
