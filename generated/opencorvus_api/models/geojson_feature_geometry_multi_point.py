from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GeojsonFeatureGeometryMultiPoint(Model):
    _wire: ClassVar = {"type": "type", "coordinates": "coordinates"}

    type: Literal["MultiPoint"] = "MultiPoint"
    coordinates: list[list[float]]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GeojsonFeatureGeometryMultiPoint")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GeojsonFeatureGeometryMultiPoint.type")
        value = data.get("coordinates")
        self.coordinates = (
            [
                [
                    item_ if type(item_) in NUMBER else mismatch(item_, "GeojsonFeatureGeometryMultiPoint.coordinates")
                    for item_ in item
                ]
                if type(item) is list
                else mismatch(item, "GeojsonFeatureGeometryMultiPoint.coordinates")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "GeojsonFeatureGeometryMultiPoint.coordinates")
        )
        return self
