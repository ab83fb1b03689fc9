from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RegionBinding(Model):
    _wire: ClassVar = {
        "crop_intent": "crop_intent",
        "implementation": "implementation",
        "region_id": "region_id",
        "source": "source",
        "viewport_id": "viewport_id",
        "state_id": "state_id",
    }

    crop_intent: Literal["full-region", "content-well"] | str
    implementation: _models.RegionBindingImplementation
    region_id: str
    source: _models.RegionBindingSource
    viewport_id: Literal["desktop", "tablet", "mobile"] | str
    state_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RegionBinding")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("crop_intent")
        self.crop_intent = value if type(value) is str else mismatch(value, "RegionBinding.crop_intent")
        value = data.get("implementation")
        self.implementation = _models.RegionBindingImplementation.from_dict(value)
        value = data.get("region_id")
        self.region_id = value if type(value) is str else mismatch(value, "RegionBinding.region_id")
        value = data.get("source")
        self.source = _models.RegionBindingSource.from_dict(value)
        value = data.get("viewport_id")
        self.viewport_id = value if type(value) is str else mismatch(value, "RegionBinding.viewport_id")
        value = data.get("state_id")
        self.state_id = value if type(value) is str or value is None else mismatch(value, "RegionBinding.state_id")
        return self
