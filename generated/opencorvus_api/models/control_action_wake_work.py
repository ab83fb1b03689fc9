from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionWakeWork(Model):
    _wire: ClassVar = {"action": "action", "reason": "reason", "request": "request", "title": "title"}

    action: Literal["wake_work"] = "wake_work"
    reason: str
    request: str
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionWakeWork")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "ControlActionWakeWork.action")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "ControlActionWakeWork.reason")
        value = data.get("request")
        self.request = value if type(value) is str else mismatch(value, "ControlActionWakeWork.request")
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "ControlActionWakeWork.title")
        return self
