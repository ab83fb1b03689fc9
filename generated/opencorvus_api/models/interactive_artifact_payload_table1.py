from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTable1(Model):
    _wire: ClassVar = {
        "columns": "columns",
        "renderer": "renderer",
        "rows": "rows",
        "schema_version": "schemaVersion",
        "title": "title",
        "presentation": "presentation",
    }

    columns: list[_models.InteractiveArtifactPayloadTable1Column]
    renderer: Literal["table@1"] = "table@1"
    rows: list[dict[str, str | float | bool | None]]
    schema_version: Literal["1"] = "1"
    title: str
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTable1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("columns")
        self.columns = (
            [_models.InteractiveArtifactPayloadTable1Column.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadTable1.columns")
        )
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTable1.renderer")
        )
        value = data.get("rows")
        self.rows = (
            [
                {
                    key: item_
                    if type(item_) is str or type(item_) in NUMBER or type(item_) is bool or item_ is None
                    else mismatch(item_, "InteractiveArtifactPayloadTable1.rows")
                    for key, item_ in item.items()
                }
                if type(item) is dict
                else mismatch(item, "InteractiveArtifactPayloadTable1.rows")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadTable1.rows")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadTable1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTable1.title")
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
