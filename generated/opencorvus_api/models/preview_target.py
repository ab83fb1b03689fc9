from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PreviewTarget(Model):
    _wire: ClassVar = {
        "candidates": "candidates",
        "diagnostics": "diagnostics",
        "kind": "kind",
        "project_root": "projectRoot",
        "source": "source",
        "status": "status",
        "viewports": "viewports",
        "id": "id",
        "latest_evidence_ids": "latestEvidenceIDs",
        "task_id": "taskID",
        "url": "url",
    }

    candidates: list[_models.PreviewTargetCandidate]
    diagnostics: list[str]
    kind: Literal["task-url", "missing", "failed"] | str
    project_root: str
    source: Literal["engine-artifact", "none"] | str
    status: Literal["ready", "missing", "failed"] | str
    viewports: list[_models.PreviewViewport]
    id: str | None = None
    latest_evidence_ids: _models.PreviewTargetLatestEvidenceIDs | None = None
    task_id: str | None = None
    url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PreviewTarget")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("candidates")
        self.candidates = (
            [_models.PreviewTargetCandidate.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "PreviewTarget.candidates")
        )
        value = data.get("diagnostics")
        self.diagnostics = (
            [item if type(item) is str else mismatch(item, "PreviewTarget.diagnostics") for item in value]
            if type(value) is list
            else mismatch(value, "PreviewTarget.diagnostics")
        )
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "PreviewTarget.kind")
        value = data.get("projectRoot")
        self.project_root = value if type(value) is str else mismatch(value, "PreviewTarget.project_root")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "PreviewTarget.source")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "PreviewTarget.status")
        value = data.get("viewports")
        self.viewports = (
            [_models.PreviewViewport.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "PreviewTarget.viewports")
        )
        value = data.get("id")
        self.id = value if type(value) is str or value is None else mismatch(value, "PreviewTarget.id")
        value = data.get("latestEvidenceIDs")
        self.latest_evidence_ids = None if value is None else _models.PreviewTargetLatestEvidenceIDs.from_dict(value)
        value = data.get("taskID")
        self.task_id = value if type(value) is str or value is None else mismatch(value, "PreviewTarget.task_id")
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "PreviewTarget.url")
        return self
