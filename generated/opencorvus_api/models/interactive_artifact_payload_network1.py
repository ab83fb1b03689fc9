from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadNetwork1(Model):
    _wire: ClassVar = {
        "edges": "edges",
        "nodes": "nodes",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "title": "title",
        "layout": "layout",
        "presentation": "presentation",
    }

    edges: list[_models.InteractiveArtifactPayloadNetwork1Edge]
    nodes: list[_models.InteractiveArtifactPayloadNetwork1Node]
    renderer: Literal["network@1"] = "network@1"
    schema_version: Literal["1"] = "1"
    title: str
    layout: Literal["breadthfirst", "circle", "concentric", "cose", "grid"] | str | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadNetwork1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("edges")
        self.edges = (
            [_models.InteractiveArtifactPayloadNetwork1Edge.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadNetwork1.edges")
        )
        value = data.get("nodes")
        self.nodes = (
            [_models.InteractiveArtifactPayloadNetwork1Node.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadNetwork1.nodes")
        )
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadNetwork1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadNetwork1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadNetwork1.title")
        value = data.get("layout")
        self.layout = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadNetwork1.layout")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
