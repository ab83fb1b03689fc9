from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GeojsonFeature(Model):
    _wire: ClassVar = {
        "type": "type",
        "geometry": "geometry",
        "properties": "properties",
        "occurrence_id": "occurrenceID",
    }

    type: Literal["Feature"] = "Feature"
    geometry: _models.GeojsonFeatureGeometry
    properties: dict[str, Any]
    occurrence_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GeojsonFeature")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "GeojsonFeature.type")
        value = data.get("geometry")
        self.geometry = (
            _unions.geojson_feature_geometry(value)
            if type(value) is dict
            else mismatch(value, "GeojsonFeature.geometry")
        )
        value = data.get("properties")
        self.properties = value if type(value) is dict else mismatch(value, "GeojsonFeature.properties")
        value = data.get("occurrenceID")
        self.occurrence_id = (
            value if type(value) is str or value is None else mismatch(value, "GeojsonFeature.occurrence_id")
        )
        return self
