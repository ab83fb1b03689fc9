from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GeojsonFeatureGeometryPolygon(Model):
    _wire: ClassVar = {"type": "type", "coordinates": "coordinates"}

    type: Literal["Polygon"] = "Polygon"
    coordinates: list[list[list[float]]]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GeojsonFeatureGeometryPolygon")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GeojsonFeatureGeometryPolygon.type")
        value = data.get("coordinates")
        self.coordinates = (
            [
                [
                    [
                        item__
                        if type(item__) in NUMBER
                        else mismatch(item__, "GeojsonFeatureGeometryPolygon.coordinates")
                        for item__ in item_
                    ]
                    if type(item_) is list
                    else mismatch(item_, "GeojsonFeatureGeometryPolygon.coordinates")
                    for item_ in item
                ]
                if type(item) is list
                else mismatch(item, "GeojsonFeatureGeometryPolygon.coordinates")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GeojsonFeatureGeometryPolygon.coordinates")
        )
        return self
