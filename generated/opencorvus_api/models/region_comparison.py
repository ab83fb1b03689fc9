from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class RegionComparison(Model):
    _wire: ClassVar = {
        "artifact_note": "artifact_note",
        "comparison_guidance": "comparison_guidance",
        "comparison_mode": "comparison_mode",
        "diagnostics": "diagnostics",
        "evidence_ids": "evidenceIDs",
        "job_id": "jobID",
        "manifest_path": "manifestPath",
        "operation": "operation",
        "regions": "regions",
        "status": "status",
        "target_id": "targetID",
        "task_id": "taskID",
    }

    artifact_note: str
    comparison_guidance: _models.ComparisonGuidance
    comparison_mode: Literal["true-size"] = "true-size"
    diagnostics: list[str]
    evidence_ids: dict[str, str]
    job_id: str
    manifest_path: str
    operation: Literal["reference-comparison"] = "reference-comparison"
    regions: list[_models.ComparedRegion]
    status: Literal["passed", "failed"] | str
    target_id: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "RegionComparison")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("artifact_note")
        self.artifact_note = value if type(value) is str else mismatch(value, "RegionComparison.artifact_note")
        value = data.get("comparison_guidance")
        self.comparison_guidance = _models.ComparisonGuidance.from_dict(value)
        value = data.get("comparison_mode")
        self.comparison_mode = (
            cast(Any, value) if type(value) is str else mismatch(value, "RegionComparison.comparison_mode")
        )
        value = data.get("diagnostics")
        self.diagnostics = (
            [item if type(item) is str else mismatch(item, "RegionComparison.diagnostics") for item in value]
            if type(value) is list
            else mismatch(value, "RegionComparison.diagnostics")
        )
        value = data.get("evidenceIDs")
        self.evidence_ids = (
            {
                key: item if type(item) is str else mismatch(item, "RegionComparison.evidence_ids")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "RegionComparison.evidence_ids")
        )
        value = data.get("jobID")
        self.job_id = value if type(value) is str else mismatch(value, "RegionComparison.job_id")
        value = data.get("manifestPath")
        self.manifest_path = value if type(value) is str else mismatch(value, "RegionComparison.manifest_path")
        value = data.get("operation")
        self.operation = cast(Any, value) if type(value) is str else mismatch(value, "RegionComparison.operation")
        value = data.get("regions")
        self.regions = (
            [_models.ComparedRegion.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "RegionComparison.regions")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "RegionComparison.status")
        value = data.get("targetID")
        self.target_id = value if type(value) is str else mismatch(value, "RegionComparison.target_id")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "RegionComparison.task_id")
        return self
