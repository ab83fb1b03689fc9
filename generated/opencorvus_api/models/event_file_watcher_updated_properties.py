from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventFileWatcherUpdatedProperties(Model):
    _wire: ClassVar = {"event": "event", "file": "file"}

    event: Literal["add"] | Literal["change"] | Literal["unlink"]
    file: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventFileWatcherUpdatedProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("event")
        self.event = (
            cast(Any, value) if type(value) is str else mismatch(value, "EventFileWatcherUpdatedProperties.event")
        )
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "EventFileWatcherUpdatedProperties.file")
        return self
