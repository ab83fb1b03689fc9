from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionWaiting(Model):
    _wire: ClassVar = {"interaction_id": "interactionID", "state": "state", "resume_at": "resumeAt"}

    interaction_id: str
    state: Literal["waiting"] = "waiting"
    resume_at: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionWaiting")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("interactionID")
        self.interaction_id = (
            value if type(value) is str else mismatch(value, "TaskIngressProjectionWaiting.interaction_id")
        )
        value = data.get("state")
        self.state = cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressProjectionWaiting.state")
        value = data.get("resumeAt")
        self.resume_at = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "TaskIngressProjectionWaiting.resume_at")
        )
        return self
