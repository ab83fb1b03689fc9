from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PreviewCaptureResult(Model):
    _wire: ClassVar = {
        "captures": "captures",
        "diagnostics": "diagnostics",
        "evidence_ids": "evidenceIDs",
        "project_root": "projectRoot",
        "status": "status",
        "target": "target",
        "viewports": "viewports",
    }

    captures: dict[str, _models.PreviewCaptureCapture]
    diagnostics: list[str]
    evidence_ids: dict[str, str]
    project_root: str
    status: Literal["passed", "failed"] | str
    target: _models.PreviewTarget
    viewports: list[_models.PreviewViewport]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PreviewCaptureResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("captures")
        self.captures = (
            {key: _models.PreviewCaptureCapture.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "PreviewCaptureResult.captures")
        )
        value = data.get("diagnostics")
        self.diagnostics = (
            [item if type(item) is str else mismatch(item, "PreviewCaptureResult.diagnostics") for item in value]
            if type(value) is list
            else mismatch(value, "PreviewCaptureResult.diagnostics")
        )
        value = data.get("evidenceIDs")
        self.evidence_ids = (
            {
                key: item if type(item) is str else mismatch(item, "PreviewCaptureResult.evidence_ids")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "PreviewCaptureResult.evidence_ids")
        )
        value = data.get("projectRoot")
        self.project_root = value if type(value) is str else mismatch(value, "PreviewCaptureResult.project_root")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "PreviewCaptureResult.status")
        value = data.get("target")
        self.target = _models.PreviewTarget.from_dict(value)
        value = data.get("viewports")
        self.viewports = (
            [_models.PreviewViewport.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "PreviewCaptureResult.viewports")
        )
        return self
