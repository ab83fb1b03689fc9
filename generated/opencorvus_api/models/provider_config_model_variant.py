from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModelVariant(Model):
    _wire: ClassVar = {"disabled": "disabled"}

    disabled: bool | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModelVariant")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("disabled")
        self.disabled = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderConfigModelVariant.disabled")
        )
        return self
