from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModelCostContextOver200K(Model):
    _wire: ClassVar = {"input": "input", "output": "output", "cache_read": "cache_read", "cache_write": "cache_write"}

    input: float
    output: float
    cache_read: float | None = None
    cache_write: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModelCostContextOver200K")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("input")
        self.input = value if type(value) in NUMBER else mismatch(value, "ProviderConfigModelCostContextOver200K.input")
        value = data.get("output")
        self.output = (
            value if type(value) in NUMBER else mismatch(value, "ProviderConfigModelCostContextOver200K.output")
        )
        value = data.get("cache_read")
        self.cache_read = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ProviderConfigModelCostContextOver200K.cache_read")
        )
        value = data.get("cache_write")
        self.cache_write = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ProviderConfigModelCostContextOver200K.cache_write")
        )
        return self
