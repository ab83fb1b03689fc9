from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageShellTime(Model):
    _wire: ClassVar = {"created": "created", "completed": "completed"}

    created: float
    completed: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageShellTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "SessionMessageShellTime.created")
        value = data.get("completed")
        self.completed = (
            value if type(value) in NUMBER or value is None else mismatch(value, "SessionMessageShellTime.completed")
        )
        return self
