from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadPresentation1(Model):
    _wire: ClassVar = {
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "slides": "slides",
        "title": "title",
        "aspect_ratio": "aspectRatio",
        "presentation": "presentation",
    }

    renderer: Literal["presentation@1"] = "presentation@1"
    schema_version: Literal["1"] = "1"
    slides: list[_models.InteractiveArtifactPayloadPresentation1Slide]
    title: str
    aspect_ratio: Literal["16:9", "4:3", "1:1"] | str | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadPresentation1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadPresentation1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadPresentation1.schema_version")
        )
        value = data.get("slides")
        self.slides = (
            [_models.InteractiveArtifactPayloadPresentation1Slide.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadPresentation1.slides")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadPresentation1.title")
        value = data.get("aspectRatio")
        self.aspect_ratio = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadPresentation1.aspect_ratio")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
