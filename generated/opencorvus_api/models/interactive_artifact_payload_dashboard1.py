from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadDashboard1(Model):
    _wire: ClassVar = {
        "data": "data",
        "renderer": "renderer",
        "schema_version": "schemaVersion",
        "title": "title",
        "views": "views",
        "filters": "filters",
        "metrics": "metrics",
        "presentation": "presentation",
    }

    data: list[dict[str, str | float | bool | None]]
    renderer: Literal["dashboard@1"] = "dashboard@1"
    schema_version: Literal["1"] = "1"
    title: str
    views: list[_models.InteractiveArtifactPayloadDashboard1View]
    filters: list[_models.InteractiveArtifactPayloadDashboard1Filter] | None = None
    metrics: list[_models.InteractiveArtifactPayloadDashboard1Metric] | None = None
    presentation: _models.ArtifactPresentation | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadDashboard1")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("data")
        self.data = (
            [
                {
                    key: item_
                    if type(item_) is str or type(item_) in NUMBER or type(item_) is bool or item_ is None
                    else mismatch(item_, "InteractiveArtifactPayloadDashboard1.data")
                    for key, item_ in item.items()
                }
                if type(item) is dict
                else mismatch(item, "InteractiveArtifactPayloadDashboard1.data")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadDashboard1.data")
        )
        value = data.get("renderer")
        self.renderer = (
            cast(Any, value) if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1.renderer")
        )
        value = data.get("schemaVersion")
        self.schema_version = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadDashboard1.schema_version")
        )
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1.title")
        value = data.get("views")
        self.views = (
            [_models.InteractiveArtifactPayloadDashboard1View.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadDashboard1.views")
        )
        value = data.get("filters")
        self.filters = (
            [_models.InteractiveArtifactPayloadDashboard1Filter.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "InteractiveArtifactPayloadDashboard1.filters")
        )
        value = data.get("metrics")
        self.metrics = (
            [_models.InteractiveArtifactPayloadDashboard1Metric.from_dict(item) for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "InteractiveArtifactPayloadDashboard1.metrics")
        )
        value = data.get("presentation")
        self.presentation = None if value is None else _models.ArtifactPresentation.from_dict(value)
        return self
