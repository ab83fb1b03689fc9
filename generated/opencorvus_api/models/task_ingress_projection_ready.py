from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionReady(Model):
    _wire: ClassVar = {"state": "state"}

    state: Literal["ready"] = "ready"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionReady")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("state")
        self.state = cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressProjectionReady.state")
        return self
