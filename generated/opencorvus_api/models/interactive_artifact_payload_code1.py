from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadCode1(Model):
    _wire: ClassVar = {
        "language": "language",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "source": "source",
        "title": "title",
        "editable": "editable",
        "filename": "filename",
        "presentation": "presentation",
    }

    language: Literal["plaintext", "css", "html", "javascript", "json", "markdown", "python", "typescript"] | str
    renderer: Literal["code@1"] = "code@1"
    schema_version: Literal["1"] = "1"
    source: str
    title: str
    editable: bool | None = None
    filename: str | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadCode1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("language")
        self.language = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadCode1.language")
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadCode1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadCode1.schema_version")
        )
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadCode1.source")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadCode1.title")
        value = data.get("editable")
        self.editable = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "InteractiveArtifactPayloadCode1.editable")
        )
        value = data.get("filename")
        self.filename = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadCode1.filename")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
