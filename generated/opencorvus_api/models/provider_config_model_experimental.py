from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModelExperimental(Model):
    _wire: ClassVar = {"modes": "modes"}

    modes: dict[str, _models.ProviderConfigModelExperimentalMode]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModelExperimental")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("modes")
        self.modes = (
            {key: _models.ProviderConfigModelExperimentalMode.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ProviderConfigModelExperimental.modes")
        )
        return self
