from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegion(Model):
    _wire: ClassVar = {
        "diagnostics": "diagnostics",
        "region_id": "region_id",
        "source_artifact": "source_artifact",
        "status": "status",
        "viewport_id": "viewport_id",
        "artifact_note": "artifact_note",
        "artifacts": "artifacts",
        "content": "content",
        "coverage": "coverage",
        "crop_intent": "crop_intent",
        "implementation_bbox": "implementation_bbox",
        "implementation_fullpage_size": "implementation_fullpage_size",
        "implementation_screenshot_path": "implementation_screenshot_path",
        "implementation_viewport": "implementation_viewport",
        "reason": "reason",
        "route_diagnostics": "route_diagnostics",
        "source_bbox": "source_bbox",
        "source_image_size": "source_image_size",
        "state_id": "state_id",
        "visual": "visual",
    }

    diagnostics: list[str]
    region_id: str
    source_artifact: _models.ArtifactResource
    status: Literal["completed", "failed"] | str
    viewport_id: Literal["desktop", "tablet", "mobile"] | str
    artifact_note: str | None = None
    artifacts: _models.ComparedRegionArtifacts | None = None
    content: _models.ComparedRegionContent | None = None
    coverage: _models.ComparedRegionCoverage | None = None
    crop_intent: Literal["full-region", "content-well"] | str | None = None
    implementation_bbox: _models.BoundingBox | None = None
    implementation_fullpage_size: _models.PixelSize | None = None
    implementation_screenshot_path: str | None = None
    implementation_viewport: _models.PixelSize | None = None
    reason: str | None = None
    route_diagnostics: _models.ComparedRegionRouteDiagnostics | None = None
    source_bbox: _models.BoundingBox | None = None
    source_image_size: _models.PixelSize | None = None
    state_id: str | None = None
    visual: _models.ComparedRegionVisual | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegion")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("diagnostics")
        self.diagnostics = (
            [item if type(item) is str else mismatch(item, "ComparedRegion.diagnostics") for item in value]
            if type(value) is list
            else mismatch(value, "ComparedRegion.diagnostics")
        )
        value = data.get("region_id")
        self.region_id = value if type(value) is str else mismatch(value, "ComparedRegion.region_id")
        value = data.get("source_artifact")
        self.source_artifact = _models.ArtifactResource.from_dict(value)
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ComparedRegion.status")
        value = data.get("viewport_id")
        self.viewport_id = value if type(value) is str else mismatch(value, "ComparedRegion.viewport_id")
        value = data.get("artifact_note")
        self.artifact_note = (
            value if type(value) is str or value is None else mismatch(value, "ComparedRegion.artifact_note")
        )
        value = data.get("artifacts")
        self.artifacts = None if value is None else _models.ComparedRegionArtifacts.from_dict(value)
        value = data.get("content")
        self.content = None if value is None else _models.ComparedRegionContent.from_dict(value)
        value = data.get("coverage")
        self.coverage = None if value is None else _models.ComparedRegionCoverage.from_dict(value)
        value = data.get("crop_intent")
        self.crop_intent = (
            value if type(value) is str or value is None else mismatch(value, "ComparedRegion.crop_intent")
        )
        value = data.get("implementation_bbox")
        self.implementation_bbox = None if value is None else _models.BoundingBox.from_dict(value)
        value = data.get("implementation_fullpage_size")
        self.implementation_fullpage_size = None if value is None else _models.PixelSize.from_dict(value)
        value = data.get("implementation_screenshot_path")
        self.implementation_screenshot_path = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ComparedRegion.implementation_screenshot_path")
        )
        value = data.get("implementation_viewport")
        self.implementation_viewport = None if value is None else _models.PixelSize.from_dict(value)
        value = data.get("reason")
        self.reason = value if type(value) is str or value is None else mismatch(value, "ComparedRegion.reason")
        value = data.get("route_diagnostics")
        self.route_diagnostics = None if value is None else _models.ComparedRegionRouteDiagnostics.from_dict(value)
        value = data.get("source_bbox")
        self.source_bbox = None if value is None else _models.BoundingBox.from_dict(value)
        value = data.get("source_image_size")
        self.source_image_size = None if value is None else _models.PixelSize.from_dict(value)
        value = data.get("state_id")
        self.state_id = value if type(value) is str or value is None else mismatch(value, "ComparedRegion.state_id")
        value = data.get("visual")
        self.visual = None if value is None else _models.ComparedRegionVisual.from_dict(value)
        return self
