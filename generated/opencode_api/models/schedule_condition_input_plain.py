from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleConditionInputPlain(Model):
    _wire: ClassVar = {"run": "run", "changes": "changes", "code": "code", "is_": "is", "matches": "matches"}

    run: str
    changes: bool | None = None
    code: Any = None
    is_: str | None = None
    matches: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleConditionInputPlain")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("run")
        self.run = value if type(value) is str else mismatch(value, "ScheduleConditionInputPlain.run")
        value = data.get("changes")
        self.changes = (
            value if type(value) is bool or value is None else mismatch(value, "ScheduleConditionInputPlain.changes")
        )
        value = data.get("code")
        self.code = value
        value = data.get("is")
        self.is_ = value if type(value) is str or value is None else mismatch(value, "ScheduleConditionInputPlain.is_")
        value = data.get("matches")
        self.matches = (
            value if type(value) is str or value is None else mismatch(value, "ScheduleConditionInputPlain.matches")
        )
        return self
