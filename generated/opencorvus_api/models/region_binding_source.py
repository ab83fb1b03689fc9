from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RegionBindingSource(Model):
    _wire: ClassVar = {"bbox": "bbox", "reference_artifact": "reference_artifact"}

    bbox: _models.BoundingBox
    reference_artifact: _models.ArtifactResource

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RegionBindingSource")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("bbox")
        self.bbox = _models.BoundingBox.from_dict(value)
        value = data.get("reference_artifact")
        self.reference_artifact = _models.ArtifactResource.from_dict(value)
        return self
