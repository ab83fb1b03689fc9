from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventReplay(Model):
    _wire: ClassVar = {
        "complete": "complete",
        "cursor": "cursor",
        "latest_sequence": "latestSequence",
        "limit": "limit",
        "since_timestamp": "sinceTimestamp",
    }

    complete: bool
    cursor: int
    latest_sequence: int
    limit: int
    since_timestamp: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventReplay")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("complete")
        self.complete = value if type(value) is bool else mismatch(value, "EventReplay.complete")
        value = data.get("cursor")
        self.cursor = value if type(value) in NUMBER else mismatch(value, "EventReplay.cursor")
        value = data.get("latestSequence")
        self.latest_sequence = value if type(value) in NUMBER else mismatch(value, "EventReplay.latest_sequence")
        value = data.get("limit")
        self.limit = value if type(value) in NUMBER else mismatch(value, "EventReplay.limit")
        value = data.get("sinceTimestamp")
        self.since_timestamp = (
            value if type(value) in NUMBER or value is None else mismatch(value, "EventReplay.since_timestamp")
        )
        return self
