from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionWakeMission(Model):
    _wire: ClassVar = {"action": "action", "reason": "reason", "request": "request", "title": "title"}

    action: Literal["wake_mission"] = "wake_mission"
    reason: str
    request: str
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionWakeMission")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionWakeMission.action")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "ControlActionWakeMission.reason")
        value = data.get("request")
        self.request = value if type(value) is str else mismatch(value, "ControlActionWakeMission.request")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "ControlActionWakeMission.title")
        return self
