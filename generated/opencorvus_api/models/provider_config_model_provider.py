from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModelProvider(Model):
    _wire: ClassVar = {"api": "api", "npm": "npm"}

    api: str | None = None
    npm: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModelProvider")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("api")
        self.api = value if type(value) is str or value is None else mismatch(value, "ProviderConfigModelProvider.api")
        value = data.get("npm")
        self.npm = value if type(value) is str or value is None else mismatch(value, "ProviderConfigModelProvider.npm")
        return self
