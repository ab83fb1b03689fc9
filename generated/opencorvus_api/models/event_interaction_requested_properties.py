from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventInteractionRequestedProperties(Model):
    _wire: ClassVar = {
        "interaction_id": "interactionID",
        "request_type": "requestType",
        "summary": "summary",
        "task_id": "taskID",
    }

    interaction_id: str
    request_type: Literal["permission", "question"] | str
    summary: str
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventInteractionRequestedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("interactionID")
        self.interaction_id = (
            value if type(value) is str else mismatch(value, "EventInteractionRequestedProperties.interaction_id")
        )
        value = data.get("requestType")
        self.request_type = (
            value if type(value) is str else mismatch(value, "EventInteractionRequestedProperties.request_type")
        )
        value = data.get("summary")
        self.summary = value if type(value) is str else mismatch(value, "EventInteractionRequestedProperties.summary")
        value = data.get("taskID")
        self.task_id = value if type(value) is str else mismatch(value, "EventInteractionRequestedProperties.task_id")
        return self
