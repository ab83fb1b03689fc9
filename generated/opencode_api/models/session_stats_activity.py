from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsActivity(Model):
    _wire: ClassVar = {"date": "date", "steps": "steps"}

    date: str
    steps: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsActivity")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("date")
        self.date = value if type(value) is str else mismatch(value, "SessionStatsActivity.date")
        value = data.get("steps")
        self.steps = value if type(value) in NUMBER else mismatch(value, "SessionStatsActivity.steps")
        return self
