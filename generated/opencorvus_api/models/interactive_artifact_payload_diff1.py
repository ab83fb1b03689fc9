from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadDiff1(Model):
    _wire: ClassVar = {
        "language": "language",
        "modified": "modified",
        "original": "original",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "title": "title",
        "modified_label": "modifiedLabel",
        "original_label": "originalLabel",
        "presentation": "presentation",
    }

    language: Literal["plaintext", "css", "html", "javascript", "json", "markdown", "python", "typescript"] | str
    modified: str
    original: str
    renderer: Literal["diff@1"] = "diff@1"
    schema_version: Literal["1"] = "1"
    title: str
    modified_label: str | None = None
    original_label: str | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadDiff1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("language")
        self.language = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiff1.language")
        value = data.get("modified")
        self.modified = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiff1.modified")
        value = data.get("original")
        self.original = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiff1.original")
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiff1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadDiff1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDiff1.title")
        value = data.get("modifiedLabel")
        self.modified_label = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadDiff1.modified_label")
        )
        value = data.get("originalLabel")
        self.original_label = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadDiff1.original_label")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
