from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderAuthErrorData(Model):
    _wire: ClassVar = {"message": "message", "provider_id": "providerID"}

    message: str
    provider_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderAuthErrorData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ProviderAuthErrorData.message")
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ProviderAuthErrorData.provider_id")
        return self
