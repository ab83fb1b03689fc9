from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GeojsonFeatureGeometryPoint(Model):
    _wire: ClassVar = {"type": "type", "coordinates": "coordinates"}

    type: Literal["Point"] = "Point"
    coordinates: list[float]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GeojsonFeatureGeometryPoint")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GeojsonFeatureGeometryPoint.type")
        value = data.get("coordinates")
        self.coordinates = (
            [
                item if type(item) in NUMBER else mismatch(item, "GeojsonFeatureGeometryPoint.coordinates")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GeojsonFeatureGeometryPoint.coordinates")
        )
        return self
