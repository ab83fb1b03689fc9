from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsToolUsage(Model):
    _wire: ClassVar = {
        "calls": "calls",
        "failed": "failed",
        "name": "name",
        "succeeded": "succeeded",
        "unfinished": "unfinished",
        "duration_p50": "durationP50",
    }

    calls: int
    failed: int
    name: str
    succeeded: int
    unfinished: int
    duration_p50: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsToolUsage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("calls")
        self.calls = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolUsage.calls")
        value = data.get("failed")
        self.failed = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolUsage.failed")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SessionStatsToolUsage.name")
        value = data.get("succeeded")
        self.succeeded = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolUsage.succeeded")
        value = data.get("unfinished")
        self.unfinished = value if type(value) in NUMBER else mismatch(value, "SessionStatsToolUsage.unfinished")
        value = data.get("durationP50")
        self.duration_p50 = (
            value if type(value) in NUMBER or value is None else mismatch(value, "SessionStatsToolUsage.duration_p50")
        )
        return self
