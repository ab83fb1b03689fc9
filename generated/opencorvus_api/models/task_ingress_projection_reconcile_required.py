from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionReconcileRequired(Model):
    _wire: ClassVar = {"request_ids": "requestIDs", "state": "state"}

    request_ids: list[str]
    state: Literal["reconcile_required"] = "reconcile_required"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionReconcileRequired")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("requestIDs")
        self.request_ids = (
            [
                item if type(item) is str else mismatch(item, "TaskIngressProjectionReconcileRequired.request_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "TaskIngressProjectionReconcileRequired.request_ids")
        )
        value = data.get("state")
        self.state = (
            cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressProjectionReconcileRequired.state")
        )
        return self
