from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionForkedDataInstructionEntry(Model):
    _wire: ClassVar = {"key": "key", "removed": "removed", "value": "value"}
    _required: ClassVar = ("value",)

    key: str
    removed: bool
    value: Any

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionForkedDataInstructionEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "EventSessionForkedDataInstructionEntry.key")
        value = data.get("removed")
        self.removed = (
            value if type(value) is bool else mismatch(value, "EventSessionForkedDataInstructionEntry.removed")
        )
        value = data.get("value")
        self.value = value
        return self
