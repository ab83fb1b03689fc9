from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventProjectMemoryNoticeChangedProperties(Model):
    _wire: ClassVar = {
        "acknowledged": "acknowledged",
        "generation": "generation",
        "message": "message",
        "project_id": "projectID",
        "status": "status",
    }

    acknowledged: bool
    generation: str
    message: str
    project_id: str
    status: (
        Literal[
            "idle",
            "organizing",
            "capacity_reached",
            "evidence_too_large",
            "model_context_incompatible",
            "unavailable",
            "retry_wait",
        ]
        | str
    )

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventProjectMemoryNoticeChangedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("acknowledged")
        self.acknowledged = (
            value if type(value) is bool else mismatch(value, "EventProjectMemoryNoticeChangedProperties.acknowledged")
        )
        value = data.get("generation")
        self.generation = (
            value if type(value) is str else mismatch(value, "EventProjectMemoryNoticeChangedProperties.generation")
        )
        value = data.get("message")
        self.message = (
            value if type(value) is str else mismatch(value, "EventProjectMemoryNoticeChangedProperties.message")
        )
        value = data.get("projectID")
        self.project_id = (
            value if type(value) is str else mismatch(value, "EventProjectMemoryNoticeChangedProperties.project_id")
        )
        value = data.get("status")
        self.status = (
            value if type(value) is str else mismatch(value, "EventProjectMemoryNoticeChangedProperties.status")
        )
        return self
