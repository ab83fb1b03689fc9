from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleConditionShell(Model):
    _wire: ClassVar = {"type": "type", "run": "run", "changes": "changes", "is_": "is", "matches": "matches"}

    type: Literal["shell"] = "shell"
    run: str
    changes: bool | None = None
    is_: str | None = None
    matches: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleConditionShell")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "ScheduleConditionShell.type")
        value = data.get("run")
        self.run = value if type(value) is str else mismatch(value, "ScheduleConditionShell.run")
        value = data.get("changes")
        self.changes = (
            value if type(value) is bool or value is None else mismatch(value, "ScheduleConditionShell.changes")
        )
        value = data.get("is")
        self.is_ = value if type(value) is str or value is None else mismatch(value, "ScheduleConditionShell.is_")
        value = data.get("matches")
        self.matches = (
            value if type(value) is str or value is None else mismatch(value, "ScheduleConditionShell.matches")
        )
        return self
