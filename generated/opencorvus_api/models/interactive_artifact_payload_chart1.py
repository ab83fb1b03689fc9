from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadChart1(Model):
    _wire: ClassVar = {
        "data": "data",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "spec": "spec",
        "title": "title",
        "presentation": "presentation",
    }

    data: list[dict[str, str | float | bool | None]]
    renderer: Literal["chart@1"] = "chart@1"
    schema_version: Literal["1"] = "1"
    spec: dict[str, Any]
    title: str
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadChart1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = (
            [
                {
                    key: item_
                    if type(item_) is str or type(item_) in NUMBER or type(item_) is bool or item_ is None
                    else mismatch(item_, "InteractiveArtifactPayloadChart1.data")
                    for key, item_ in item.items()
                }
                if type(item) is dict
                else mismatch(item, "InteractiveArtifactPayloadChart1.data")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadChart1.data")
        )
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadChart1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadChart1.schema_version")
        )
        value = data.get("spec")
        self.spec = value if type(value) is dict else mismatch(value, "InteractiveArtifactPayloadChart1.spec")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadChart1.title")
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
