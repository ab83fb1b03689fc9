from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RegionBindingImplementation(Model):
    _wire: ClassVar = {"locator": "locator", "route": "route"}

    locator: _models.RegionLocator
    route: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RegionBindingImplementation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("locator")
        self.locator = (
            _unions.region_locator(value)
            if type(value) is dict
            else mismatch(value, "RegionBindingImplementation.locator")
        )
        value = data.get("route")
        self.route = (
            value if type(value) is str or value is None else mismatch(value, "RegionBindingImplementation.route")
        )
        return self
