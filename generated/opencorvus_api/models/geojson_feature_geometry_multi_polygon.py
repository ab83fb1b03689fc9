from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GeojsonFeatureGeometryMultiPolygon(Model):
    _wire: ClassVar = {"type": "type", "coordinates": "coordinates"}

    type: Literal["MultiPolygon"] = "MultiPolygon"
    coordinates: list[list[list[list[float]]]]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GeojsonFeatureGeometryMultiPolygon")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = (
            cast(Any, value) if type(value) is str else mismatch(value, "GeojsonFeatureGeometryMultiPolygon.type")
        )
        value = data.get("coordinates")
        self.coordinates = (
            [
                [
                    [
                        [
                            item___
                            if type(item___) in NUMBER
                            else mismatch(item___, "GeojsonFeatureGeometryMultiPolygon.coordinates")
                            for item___ in item__
                        ]
                        if type(item__) is list
                        else mismatch(item__, "GeojsonFeatureGeometryMultiPolygon.coordinates")
                        for item__ in item_
                    ]
                    if type(item_) is list
                    else mismatch(item_, "GeojsonFeatureGeometryMultiPolygon.coordinates")
                    for item_ in item
                ]
                if type(item) is list
                else mismatch(item, "GeojsonFeatureGeometryMultiPolygon.coordinates")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GeojsonFeatureGeometryMultiPolygon.coordinates")
        )
        return self
