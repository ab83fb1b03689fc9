from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GeojsonFeatureGeometryLineString(Model):
    _wire: ClassVar = {"type": "type", "coordinates": "coordinates"}

    type: Literal["LineString"] = "LineString"
    coordinates: list[list[float]]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GeojsonFeatureGeometryLineString")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GeojsonFeatureGeometryLineString.type")
        value = data.get("coordinates")
        self.coordinates = (
            [
                [
                    item_ if type(item_) in NUMBER else mismatch(item_, "GeojsonFeatureGeometryLineString.coordinates")
                    for item_ in item
                ]
                if type(item) is list
                else mismatch(item, "GeojsonFeatureGeometryLineString.coordinates")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GeojsonFeatureGeometryLineString.coordinates")
        )
        return self
