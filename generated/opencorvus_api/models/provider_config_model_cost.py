from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModelCost(Model):
    _wire: ClassVar = {
        "input": "input",
        "output": "output",
        "cache_read": "cache_read",
        "cache_write": "cache_write",
        "context_over_20_0_k": "context_over_200k",
    }

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None
    context_over_20_0_k: _models.ProviderConfigModelCostContextOver200K | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModelCost")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "ProviderConfigModelCost.input")
        value = data.get("output")
        self.output = value if type(value) in NUMBER else mismatch(value, "ProviderConfigModelCost.output")
        value = data.get("cache_read")
        self.cache_read = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ProviderConfigModelCost.cache_read")
        )
        value = data.get("cache_write")
        self.cache_write = (
            value if type(value) in NUMBER or value is None else mismatch(value, "ProviderConfigModelCost.cache_write")
        )
        value = data.get("context_over_200k")
        self.context_over_20_0_k = (
            None if value is None else _models.ProviderConfigModelCostContextOver200K.from_dict(value)
        )
        return self
