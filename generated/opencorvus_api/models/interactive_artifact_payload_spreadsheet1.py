from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadSpreadsheet1(Model):
    _wire: ClassVar = {
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "sheets": "sheets",
        "title": "title",
        "editable": "editable",
        "presentation": "presentation",
    }

    renderer: Literal["spreadsheet@1"] = "spreadsheet@1"
    schema_version: Literal["1"] = "1"
    sheets: list[_models.InteractiveArtifactPayloadSpreadsheet1Sheet]
    title: str
    editable: bool | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadSpreadsheet1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1.schema_version")
        )
        value = data.get("sheets")
        self.sheets = (
            [_models.InteractiveArtifactPayloadSpreadsheet1Sheet.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1.sheets")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1.title")
        value = data.get("editable")
        self.editable = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "InteractiveArtifactPayloadSpreadsheet1.editable")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
