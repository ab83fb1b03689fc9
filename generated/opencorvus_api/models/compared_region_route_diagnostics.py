from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ComparedRegionRouteDiagnostics(Model):
    _wire: ClassVar = {
        "body_length": "body_length",
        "console_errors": "console_errors",
        "content_type": "content_type",
        "dom": "dom",
        "failed_requests": "failed_requests",
        "final_url": "final_url",
        "navigation_error": "navigation_error",
        "page_errors": "page_errors",
        "page_size": "page_size",
        "route": "route",
        "screenshot_path": "screenshot_path",
        "status": "status",
        "title": "title",
        "url": "url",
        "valid_app_page": "valid_app_page",
        "reason": "reason",
    }

    body_length: int
    console_errors: list[str]
    content_type: str
    dom: _models.ComparedRegionRouteDiagnosticsDom
    failed_requests: list[_models.ComparedRegionRouteDiagnosticsFailedRequest]
    final_url: str
    navigation_error: str
    page_errors: list[str]
    page_size: _models.ComparedRegionRouteDiagnosticsPageSize
    route: str
    screenshot_path: str
    status: int
    title: str
    url: str
    valid_app_page: bool
    reason: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ComparedRegionRouteDiagnostics")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("body_length")
        self.body_length = (
            value if type(value) in NUMBER else mismatch(value, "ComparedRegionRouteDiagnostics.body_length")
        )
        value = data.get("console_errors")
        self.console_errors = (
            [
                item if type(item) is str else mismatch(item, "ComparedRegionRouteDiagnostics.console_errors")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ComparedRegionRouteDiagnostics.console_errors")
        )
        value = data.get("content_type")
        self.content_type = (
            value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnostics.content_type")
        )
        value = data.get("dom")
        self.dom = _models.ComparedRegionRouteDiagnosticsDom.from_dict(value)
        value = data.get("failed_requests")
        self.failed_requests = (
            [_models.ComparedRegionRouteDiagnosticsFailedRequest.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ComparedRegionRouteDiagnostics.failed_requests")
        )
        value = data.get("final_url")
        self.final_url = value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnostics.final_url")
        value = data.get("navigation_error")
        self.navigation_error = (
            value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnostics.navigation_error")
        )
        value = data.get("page_errors")
        self.page_errors = (
            [
                item if type(item) is str else mismatch(item, "ComparedRegionRouteDiagnostics.page_errors")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ComparedRegionRouteDiagnostics.page_errors")
        )
        value = data.get("page_size")
        self.page_size = _models.ComparedRegionRouteDiagnosticsPageSize.from_dict(value)
        value = data.get("route")
        self.route = value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnostics.route")
        value = data.get("screenshot_path")
        self.screenshot_path = (
            value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnostics.screenshot_path")
        )
        value = data.get("status")
        self.status = value if type(value) in NUMBER else mismatch(value, "ComparedRegionRouteDiagnostics.status")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnostics.title")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "ComparedRegionRouteDiagnostics.url")
        value = data.get("valid_app_page")
        self.valid_app_page = (
            value if type(value) is bool else mismatch(value, "ComparedRegionRouteDiagnostics.valid_app_page")
        )
        value = data.get("reason")
        self.reason = (
            value if type(value) is str or value is None else mismatch(value, "ComparedRegionRouteDiagnostics.reason")
        )
        return self
