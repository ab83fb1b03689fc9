from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskChecksUiReview(Model):
    _wire: ClassVar = {
        "target": "target",
        "focus": "focus",
        "mode": "mode",
        "prompt": "prompt",
        "timeout_ms": "timeout_ms",
        "url": "url",
    }

    target: Literal["web"] = "web"
    focus: list[Literal["layout", "hierarchy", "clarity", "navigation", "feedback", "accessibility"] | str] | None = (
        None
    )
    mode: Literal["soft", "strict"] | str | None = None
    prompt: str | None = None
    timeout_ms: int | None = None
    url: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskChecksUiReview")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("target")
        self.target = cast(Any, value) if type(value) is str else mismatch(value, "TaskChecksUiReview.target")
        value = data.get("focus")
        self.focus = (
            [item if type(item) is str else mismatch(item, "TaskChecksUiReview.focus") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "TaskChecksUiReview.focus")
        )
        value = data.get("mode")
        self.mode = value if type(value) is str or value is None else mismatch(value, "TaskChecksUiReview.mode")
        value = data.get("prompt")
        self.prompt = value if type(value) is str or value is None else mismatch(value, "TaskChecksUiReview.prompt")
        value = data.get("timeout_ms")
        self.timeout_ms = (
            value if type(value) in NUMBER or value is None else mismatch(value, "TaskChecksUiReview.timeout_ms")
        )
        value = data.get("url")
        self.url = value if type(value) is str or value is None else mismatch(value, "TaskChecksUiReview.url")
        return self
