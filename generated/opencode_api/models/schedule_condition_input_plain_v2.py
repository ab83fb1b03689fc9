from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ScheduleConditionInputPlainV2(Model):
    _wire: ClassVar = {"code": "code", "changes": "changes", "is_": "is", "matches": "matches", "run": "run"}

    code: str
    changes: Any = None
    is_: Any = None
    matches: Any = None
    run: Any = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ScheduleConditionInputPlainV2")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("code")
        self.code = value if type(value) is str else mismatch(value, "ScheduleConditionInputPlainV2.code")
        value = data.get("changes")
        self.changes = value
        value = data.get("is")
        self.is_ = value
        value = data.get("matches")
        self.matches = value
        value = data.get("run")
        self.run = value
        return self
