from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadMedia1(Model):
    _wire: ClassVar = {
        "alt": "alt",
        "kind": "kind",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "source": "source",
        "title": "title",
        "caption": "caption",
        "presentation": "presentation",
    }

    alt: str
    kind: Literal["image", "audio", "video"] | str
    renderer: Literal["media@1"] = "media@1"
    schema_version: Literal["1"] = "1"
    source: _models.ArtifactMediaSource
    title: str
    caption: str | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadMedia1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("alt")
        self.alt = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadMedia1.alt")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadMedia1.kind")
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadMedia1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadMedia1.schema_version")
        )
        value = data.get("source")
        self.source = _models.ArtifactMediaSource.from_dict(value)
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadMedia1.title")
        value = data.get("caption")
        self.caption = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadMedia1.caption")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
