from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskIngressesAvailable(Model):
    _wire: ClassVar = {"entries": "entries", "status": "status"}

    entries: list[_models.TaskIngress]
    status: Literal["available"] = "available"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskIngressesAvailable")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("entries")
        self.entries = (
            [_models.TaskIngress.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskIngressesAvailable.entries")
        )
        value = data.get("status")
        self.status = cast(Any, value) if type(value) is str else mismatch(value, "TaskIngressesAvailable.status")
        return self
