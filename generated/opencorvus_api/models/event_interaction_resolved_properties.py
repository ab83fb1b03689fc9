from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventInteractionResolvedProperties(Model):
    _wire: ClassVar = {"interaction_id": "interactionID", "status": "status", "summary": "summary", "task_id": "taskID"}

    interaction_id: str
    status: Literal["answered", "rejected", "expired"] | str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventInteractionResolvedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("interactionID")
        self.interaction_id = (
            value if type(value) is str else mismatch(value, "EventInteractionResolvedProperties.interaction_id")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "EventInteractionResolvedProperties.status")
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventInteractionResolvedProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventInteractionResolvedProperties.task_id")
        return self
