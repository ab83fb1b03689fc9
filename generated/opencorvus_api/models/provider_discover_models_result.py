from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderDiscoverModelsResult(Model):
    _wire: ClassVar = {"count": "count", "models": "models", "ok": "ok", "error": "error"}

    count: float
    models: list[str]
    ok: bool
    error: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderDiscoverModelsResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("count")
        self.count = value if type(value) in NUMBER else mismatch(value, "ProviderDiscoverModelsResult.count")
        value = data.get("models")
        self.models = (
            [item if type(item) is str else mismatch(item, "ProviderDiscoverModelsResult.models") for item in value]
            if type(value) is list
            else mismatch(value, "ProviderDiscoverModelsResult.models")
        )
        value = data.get("ok")
        self.ok = value if type(value) is bool else mismatch(value, "ProviderDiscoverModelsResult.ok")
        value = data.get("error")
        self.error = (
            value if type(value) is str or value is None else mismatch(value, "ProviderDiscoverModelsResult.error")
        )
        return self
