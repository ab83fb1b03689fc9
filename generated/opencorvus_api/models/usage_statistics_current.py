from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class UsageStatisticsCurrent(Model):
    _wire: ClassVar = {"end": "end", "start": "start", "summary": "summary"}

    end: int
    start: int
    summary: _models.UsageSummary

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "UsageStatisticsCurrent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) in NUMBER else mismatch(value, "UsageStatisticsCurrent.end")
        value = data.get("start")
        self.start = value if type(value) in NUMBER else mismatch(value, "UsageStatisticsCurrent.start")
        value = data.get("summary")
        self.summary = _models.UsageSummary.from_dict(value)
        return self
