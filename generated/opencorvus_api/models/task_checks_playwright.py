from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecksPlaywright(Model):
    _wire: ClassVar = {
        "target": "target",
        "url": "url",
        "browser": "browser",
        "executable_path": "executable_path",
        "full_page": "full_page",
        "mode": "mode",
        "require_text": "require_text",
        "require_title": "require_title",
        "timeout_ms": "timeout_ms",
        "viewport": "viewport",
        "wait_for_selector": "wait_for_selector",
        "wait_for_text": "wait_for_text",
    }

    target: Literal["web"] = "web"
    url: str
    browser: Literal["chrome", "edge", "chromium"] | str | None = None
    executable_path: str | None = None
    full_page: bool | None = None
    mode: Literal["soft", "strict"] | str | None = None
    require_text: list[str] | None = None
    require_title: str | None = None
    timeout_ms: int | None = None
    viewport: _models.TaskChecksPlaywrightViewport | None = None
    wait_for_selector: str | None = None
    wait_for_text: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecksPlaywright")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("target")
        self.target = cast(Any, value) if type(value) is str else mismatch(value, "TaskChecksPlaywright.target")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "TaskChecksPlaywright.url")
        value = data.get("browser")
        self.browser = value if type(value) is str or value is None else mismatch(value, "TaskChecksPlaywright.browser")
        value = data.get("executable_path")
        self.executable_path = (
            value if type(value) is str or value is None else mismatch(value, "TaskChecksPlaywright.executable_path")
        )
        value = data.get("full_page")
        self.full_page = (
            value if type(value) is bool or value is None else mismatch(value, "TaskChecksPlaywright.full_page")
        )
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "TaskChecksPlaywright.mode")
        value = data.get("require_text")
        self.require_text = (
            [item if type(item) is str else mismatch(item, "TaskChecksPlaywright.require_text") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TaskChecksPlaywright.require_text")
        )
        value = data.get("require_title")
        self.require_title = (
            value if type(value) is str or value is None else mismatch(value, "TaskChecksPlaywright.require_title")
        )
        value = data.get("timeout_ms")
        self.timeout_ms = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskChecksPlaywright.timeout_ms")
        )
        value = data.get("viewport")
        self.viewport = None if value is None else _models.TaskChecksPlaywrightViewport.from_dict(value)
        value = data.get("wait_for_selector")
        self.wait_for_selector = (
            value if type(value) is str or value is None else mismatch(value, "TaskChecksPlaywright.wait_for_selector")
        )
        value = data.get("wait_for_text")
        self.wait_for_text = (
            value if type(value) is str or value is None else mismatch(value, "TaskChecksPlaywright.wait_for_text")
        )
        return self
