from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressProjectionTerminalInapplicable(Model):
    _wire: ClassVar = {"boundary": "boundary", "state": "state"}

    boundary: Literal["cancelled", "closed", "reopened", "deleted"] | str
    state: Literal["terminal_inapplicable"] = "terminal_inapplicable"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressProjectionTerminalInapplicable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("boundary")
        self.boundary = (
            value if type(value) is str else mismatch(value, "TaskIngressProjectionTerminalInapplicable.boundary")
        )
        value = data.get("state")
        self.state = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "TaskIngressProjectionTerminalInapplicable.state")
        )
        return self
