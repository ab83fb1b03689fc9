from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadMap1(Model):
    _wire: ClassVar = {
        "geojson": "geojson",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "title": "title",
        "presentation": "presentation",
    }

    geojson: _models.Geojson
    renderer: Literal["map@1"] = "map@1"
    schema_version: Literal["1"] = "1"
    title: str
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadMap1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("geojson")
        self.geojson = _models.Geojson.from_dict(value)
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadMap1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadMap1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadMap1.title")
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
