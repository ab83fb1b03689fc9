from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecksVisual(Model):
    _wire: ClassVar = {
        "target": "target",
        "url": "url",
        "mode": "mode",
        "require_text": "require_text",
        "require_title": "require_title",
        "timeout_ms": "timeout_ms",
    }

    target: Literal["web"] = "web"
    url: str
    mode: Literal["soft", "strict"] | str | None = None
    require_text: list[str] | None = None
    require_title: str | None = None
    timeout_ms: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecksVisual")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("target")
        self.target = cast(Any, value) if type(value) is str else mismatch(value, "TaskChecksVisual.target")
        value = data.get("url")
        self.url = value if type(value) is str else mismatch(value, "TaskChecksVisual.url")
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "TaskChecksVisual.mode")
        value = data.get("require_text")
        self.require_text = (
            [item if type(item) is str else mismatch(item, "TaskChecksVisual.require_text") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TaskChecksVisual.require_text")
        )
        value = data.get("require_title")
        self.require_title = (
            value if type(value) is str or value is None else mismatch(value, "TaskChecksVisual.require_title")
        )
        value = data.get("timeout_ms")
        self.timeout_ms = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskChecksVisual.timeout_ms")
        )
        return self
