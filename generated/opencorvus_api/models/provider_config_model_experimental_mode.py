from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ProviderConfigModelExperimentalMode(Model):
    _wire: ClassVar = {"provider": "provider", "cost": "cost"}

    provider: _models.ProviderConfigModelExperimentalModeProvider
    cost: _models.ProviderConfigModelExperimentalModeCost | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ProviderConfigModelExperimentalMode")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("provider")
        self.provider = _models.ProviderConfigModelExperimentalModeProvider.from_dict(value)
        value = data.get("cost")
        self.cost = None if value is None else _models.ProviderConfigModelExperimentalModeCost.from_dict(value)
        return self
