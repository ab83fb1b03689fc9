from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderModelsRefreshProvider(Model):
    _wire: ClassVar = {"count": "count", "ids": "ids", "provider_id": "providerID"}

    count: float
    ids: list[str]
    provider_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderModelsRefreshProvider")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("count")
        self.count = value if type(value) in NUMBER else mismatch(value, "ProviderModelsRefreshProvider.count")
        value = data.get("ids")
        self.ids = (
            [item if type(item) is str else mismatch(item, "ProviderModelsRefreshProvider.ids") for item in value]
            if type(value) is list
            else mismatch(value, "ProviderModelsRefreshProvider.ids")
        )
        value = data.get("providerID")
        self.provider_id = value if type(value) is str else mismatch(value, "ProviderModelsRefreshProvider.provider_id")
        return self
