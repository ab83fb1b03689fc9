from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskBoardOverviewControls(Model):
    _wire: ClassVar = {"can_cancel": "canCancel"}

    can_cancel: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskBoardOverviewControls")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("canCancel")
        self.can_cancel = value if type(value) is bool else mismatch(value, "TaskBoardOverviewControls.can_cancel")
        return self
