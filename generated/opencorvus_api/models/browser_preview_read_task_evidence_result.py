from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class BrowserPreviewReadTaskEvidenceResult(Model):
    _wire: ClassVar = {
        "id": "id",
        "capture_available": "captureAvailable",
        "diagnostics": "diagnostics",
        "operation_kind": "operationKind",
        "status": "status",
        "summary": "summary",
        "target_id": "targetID",
        "task_id": "taskID",
        "time_completed": "timeCompleted",
        "time_created": "timeCreated",
        "viewport_id": "viewportID",
        "crop_intent": "cropIntent",
        "region_id": "regionID",
        "state_id": "stateID",
    }

    id: str
    capture_available: bool
    diagnostics: list[str]
    operation_kind: (
        Literal["preview-capture", "reference-comparison", "scroll-slice-comparison", "layout-geometry"] | str
    )
    status: Literal["passed", "failed"] | str
    summary: str
    target_id: str
    task_id: str
    time_completed: float
    time_created: float
    viewport_id: str
    crop_intent: Literal["full-region", "content-well"] | str | None = None
    region_id: str | None = None
    state_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "BrowserPreviewReadTaskEvidenceResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.id")
        value = data.get("captureAvailable")
        self.capture_available = (
            value if type(value) is bool else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.capture_available")
        )
        value = data.get("diagnostics")
        self.diagnostics = (
            [
                item if type(item) is str else mismatch(item, "BrowserPreviewReadTaskEvidenceResult.diagnostics")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.diagnostics")
        )
        value = data.get("operationKind")
        self.operation_kind = (
            value if type(value) is str else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.operation_kind")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.status")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.summary")
        value = data.get("targetID")
        self.target_id = (
            value if type(value) is str else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.target_id")
        )
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.task_id")
        value = data.get("timeCompleted")
        self.time_completed = (
            value if type(value) in NUMBER else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.time_completed")
        )
        value = data.get("timeCreated")
        self.time_created = (
            value if type(value) in NUMBER else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.time_created")
        )
        value = data.get("viewportID")
        self.viewport_id = (
            value if type(value) is str else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.viewport_id")
        )
        value = data.get("cropIntent")
        self.crop_intent = (
            value
            if type(value) is str or value is None
            else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.crop_intent")
        )
        value = data.get("regionID")
        self.region_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.region_id")
        )
        value = data.get("stateID")
        self.state_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "BrowserPreviewReadTaskEvidenceResult.state_id")
        )
        return self
