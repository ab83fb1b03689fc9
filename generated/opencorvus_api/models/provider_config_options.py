from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigOptions(Model):
    _wire: ClassVar = {"api_key": "apiKey", "base_url": "baseURL", "set_cache_key": "setCacheKey", "timeout": "timeout"}

    api_key: str | None = None
    base_url: str | None = None
    set_cache_key: bool | None = None
    timeout: int | Literal[False] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigOptions")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("apiKey")
        self.api_key = (
            value if type(value) is str or value is None else mismatch(value, "ProviderConfigOptions.api_key")
        )
        value = data.get("baseURL")
        self.base_url = (
            value if type(value) is str or value is None else mismatch(value, "ProviderConfigOptions.base_url")
        )
        value = data.get("setCacheKey")
        self.set_cache_key = (
            value if type(value) is bool or value is None else mismatch(value, "ProviderConfigOptions.set_cache_key")
        )
        value = data.get("timeout")
        self.timeout = (
            value
            if type(value) in NUMBER or value is None
            else cast(Any, value)
            if type(value) is bool
            else mismatch(value, "ProviderConfigOptions.timeout")
        )
        return self
