from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionResolved(Model):
    _wire: ClassVar = {"decision_ids": "decisionIDs", "state": "state"}

    decision_ids: list[str]
    state: Literal["resolved"] = "resolved"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionResolved")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("decisionIDs")
        self.decision_ids = (
            [
                item if type(item) is str else mismatch(item, "TaskIngressProjectionResolved.decision_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "TaskIngressProjectionResolved.decision_ids")
        )
        value = data.get("state")
        self.state = cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressProjectionResolved.state")
        return self
