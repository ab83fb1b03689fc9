from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalProvidersListResult(Model):
    _wire: ClassVar = {"catalog": "catalog"}

    catalog: _models.ProviderListResult

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalProvidersListResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("catalog")
        self.catalog = _models.ProviderListResult.from_dict(value)
        return self
