from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTree1(Model):
    _wire: ClassVar = {
        "nodes": "nodes",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "title": "title",
        "default_expanded_depth": "defaultExpandedDepth",
        "presentation": "presentation",
    }

    nodes: list[_models.InteractiveArtifactPayloadTree1Node]
    renderer: Literal["tree@1"] = "tree@1"
    schema_version: Literal["1"] = "1"
    title: str
    default_expanded_depth: int | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTree1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("nodes")
        self.nodes = (
            [_models.InteractiveArtifactPayloadTree1Node.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadTree1.nodes")
        )
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTree1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadTree1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTree1.title")
        value = data.get("defaultExpandedDepth")
        self.default_expanded_depth = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadTree1.default_expanded_depth")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
