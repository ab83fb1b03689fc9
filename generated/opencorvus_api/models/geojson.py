from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Geojson(Model):
    _wire: ClassVar = {"type": "type", "features": "features"}

    type: Literal["FeatureCollection"] = "FeatureCollection"
    features: list[_models.GeojsonFeature]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Geojson")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "Geojson.type")
        value = data.get("features")
        self.features = (
            [_models.GeojsonFeature.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "Geojson.features")
        )
        return self
