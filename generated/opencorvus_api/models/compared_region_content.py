from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionContent(Model):
    _wire: ClassVar = {"implementation": "implementation", "source": "source"}

    implementation: _models.ComparedRegionContentImplementation
    source: _models.ComparedRegionContentImplementation

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionContent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("implementation")
        self.implementation = _models.ComparedRegionContentImplementation.from_dict(value)
        value = data.get("source")
        self.source = _models.ComparedRegionContentImplementation.from_dict(value)
        return self
