from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionCancelling(Model):
    _wire: ClassVar = {"request_event_id": "requestEventID", "state": "state"}

    request_event_id: str
    state: Literal["cancelling"] = "cancelling"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionCancelling")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("requestEventID")
        self.request_event_id = (
            value if type(value) is str else mismatch(value, "TaskIngressProjectionCancelling.request_event_id")
        )
        value = data.get("state")
        self.state = (
            cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressProjectionCancelling.state")
        )
        return self
