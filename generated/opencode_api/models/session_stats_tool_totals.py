from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsToolTotals(Model):
    _wire: ClassVar = {"calls": "calls", "failed": "failed", "succeeded": "succeeded", "unfinished": "unfinished"}

    calls: int
    failed: int
    succeeded: int
    unfinished: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsToolTotals")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("calls")
        self.calls = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolTotals.calls")
        value = data.get("failed")
        self.failed = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolTotals.failed")
        value = data.get("succeeded")
        self.succeeded = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolTotals.succeeded")
        value = data.get("unfinished")
        self.unfinished = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolTotals.unfinished")
        return self
