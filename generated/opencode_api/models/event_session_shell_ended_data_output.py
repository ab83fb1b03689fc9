from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionShellEndedDataOutput(Model):
    _wire: ClassVar = {"cursor": "cursor", "output": "output", "size": "size", "truncated": "truncated"}

    cursor: float
    output: str
    size: float
    truncated: bool

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionShellEndedDataOutput")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("cursor")
        self.cursor = value if type(value) in NUMBER else mismatch(value, "EventSessionShellEndedDataOutput.cursor")
        value = data.get("output")
        self.output = value if type(value) is str else mismatch(value, "EventSessionShellEndedDataOutput.output")
        value = data.get("size")
        self.size = value if type(value) in NUMBER else mismatch(value, "EventSessionShellEndedDataOutput.size")
        value = data.get("truncated")
        self.truncated = value if type(value) is bool else mismatch(value, "EventSessionShellEndedDataOutput.truncated")
        return self
