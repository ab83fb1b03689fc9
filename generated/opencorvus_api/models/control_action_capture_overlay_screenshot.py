from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionCaptureOverlayScreenshot(Model):
    _wire: ClassVar = {"action": "action", "match": "match"}

    action: Literal["capture_overlay_screenshot"] = "capture_overlay_screenshot"
    match: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionCaptureOverlayScreenshot")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = (
            cast(Any, value) if type(value) is str else mismatch(value, "ControlActionCaptureOverlayScreenshot.action")
        )
        value = data.get("match")
        self.match = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ControlActionCaptureOverlayScreenshot.match")
        )
        return self
