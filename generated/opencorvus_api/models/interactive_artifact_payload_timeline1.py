from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTimeline1(Model):
    _wire: ClassVar = {
        "items": "items",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "title": "title",
        "groups": "groups",
        "presentation": "presentation",
        "viewport": "viewport",
    }

    items: list[_models.InteractiveArtifactPayloadTimeline1Item]
    renderer: Literal["timeline@1"] = "timeline@1"
    schema_version: Literal["1"] = "1"
    title: str
    groups: list[_models.InteractiveArtifactPayloadTimeline1Group] | None = None
    presentation: _models.ArtifactPresentation | None = None
    viewport: _models.InteractiveArtifactPayloadTimeline1Viewport | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTimeline1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("items")
        self.items = (
            [_unions.interactive_artifact_payload_timeline1_item(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadTimeline1.items")
        )
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadTimeline1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1.title")
        value = data.get("groups")
        self.groups = (
            [_models.InteractiveArtifactPayloadTimeline1Group.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "InteractiveArtifactPayloadTimeline1.groups")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        value = data.get("viewport")
        self.viewport = None if value is None else _models.InteractiveArtifactPayloadTimeline1Viewport.from_dict(value)
        return self
