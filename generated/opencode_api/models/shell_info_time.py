from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ShellInfoTime(Model):
    _wire: ClassVar = {"started": "started", "completed": "completed"}

    started: float
    completed: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ShellInfoTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("started")
        self.started = value if type(value) in NUMBER else mismatch(value, "ShellInfoTime.started")
        value = data.get("completed")
        self.completed = value if type(value) in NUMBER or value is None else mismatch(value, "ShellInfoTime.completed")
        return self
