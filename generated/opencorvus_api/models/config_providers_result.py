from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigProvidersResult(Model):
    _wire: ClassVar = {"default": "default", "providers": "providers"}

    default: dict[str, str]
    providers: list[_models.Provider]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigProvidersResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("default")
        self.default = (
            {
                key: item if type(item) is str else mismatch(item, "ConfigProvidersResult.default")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "ConfigProvidersResult.default")
        )
        value = data.get("providers")
        self.providers = (
            [_models.Provider.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ConfigProvidersResult.providers")
        )
        return self
