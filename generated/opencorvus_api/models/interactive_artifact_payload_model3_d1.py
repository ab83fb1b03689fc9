from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadModel3D1(Model):
    _wire: ClassVar = {
        "alt": "alt",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "source": "source",
        "title": "title",
        "animation": "animation",
        "camera_orbit": "cameraOrbit",
        "exposure": "exposure",
        "poster": "poster",
        "presentation": "presentation",
    }

    alt: str
    renderer: Literal["model-3d@1"] = "model-3d@1"
    schema_version: Literal["1"] = "1"
    source: _models.ArtifactMediaSource
    title: str
    animation: str | None = None
    camera_orbit: str | None = None
    exposure: float | None = None
    poster: _models.ArtifactMediaSource | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadModel3D1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("alt")
        self.alt = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadModel3D1.alt")
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadModel3D1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadModel3D1.schema_version")
        )
        value = data.get("source")
        self.source = _models.ArtifactMediaSource.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadModel3D1.title")
        value = data.get("animation")
        self.animation = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadModel3D1.animation")
        )
        value = data.get("cameraOrbit")
        self.camera_orbit = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadModel3D1.camera_orbit")
        )
        value = data.get("exposure")
        self.exposure = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadModel3D1.exposure")
        )
        value = data.get("poster")
        self.poster = None if value is None else _models.ArtifactMediaSource.from_dict(value)
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
