from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventFilesystemChangedData(Model):
    _wire: ClassVar = {"event": "event", "file": "file"}

    event: Literal["add", "change", "unlink"] | str
    file: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventFilesystemChangedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("event")
        self.event = value if type(value) is str else mismatch(value, "EventFilesystemChangedData.event")
        value = data.get("file")
        self.file = value if type(value) is str else mismatch(value, "EventFilesystemChangedData.file")
        return self
