from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class PreviewCaptureCapture(Model):
    _wire: ClassVar = {
        "captured": "captured",
        "passed": "passed",
        "requested_viewport": "requested_viewport",
        "summary": "summary",
        "url": "url",
        "viewport": "viewport",
        "bytes": "bytes",
        "capture_error": "capture_error",
        "dom": "dom",
        "layers": "layers",
        "manifest": "manifest",
        "path": "path",
        "sha": "sha",
    }

    captured: bool
    passed: bool
    requested_viewport: _models.PreviewCaptureCaptureRequestedViewport
    summary: str
    url: str
    viewport: _models.PreviewCaptureCaptureViewport
    bytes: float | None = None
    capture_error: Any = None
    dom: Any = None
    layers: Any = None
    manifest: Any = None
    path: str | None = None
    sha: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "PreviewCaptureCapture")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("captured")
        self.captured = value if type(value) is bool else mismatch(value, "PreviewCaptureCapture.captured")
        value = data.get("passed")
        self.passed = value if type(value) is bool else mismatch(value, "PreviewCaptureCapture.passed")
        value = data.get("requested_viewport")
        self.requested_viewport = _models.PreviewCaptureCaptureRequestedViewport.from_dict(value)
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "PreviewCaptureCapture.summary")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "PreviewCaptureCapture.url")
        value = data.get("viewport")
        self.viewport = _models.PreviewCaptureCaptureViewport.from_dict(value)
        value = data.get("bytes")
        self.bytes = value if type(value) in NUMBER or value is None else mismatch(value, "PreviewCaptureCapture.bytes")
        value = data.get("capture_error")
        self.capture_error = value
        value = data.get("dom")
        self.dom = value
        value = data.get("layers")
        self.layers = value
        value = data.get("manifest")
        self.manifest = value
        value = data.get("path")
        self.path = value if type(value) is str or value is None else mismatch(value, "PreviewCaptureCapture.path")
        value = data.get("sha")
        self.sha = value if type(value) is str or value is None else mismatch(value, "PreviewCaptureCapture.sha")
        return self
