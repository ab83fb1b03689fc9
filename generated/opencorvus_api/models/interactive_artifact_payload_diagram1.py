from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadDiagram1(Model):
    _wire: ClassVar = {
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "source": "source",
        "title": "title",
        "presentation": "presentation",
    }

    renderer: Literal["diagram@1"] = "diagram@1"
    schema_version: Literal["1"] = "1"
    source: str
    title: str
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadDiagram1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiagram1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadDiagram1.schema_version")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiagram1.source")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiagram1.title")
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
