from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InstructionEntryInfo(Model):
    _wire: ClassVar = {"key": "key", "value": "value"}
    _required: ClassVar = ("value",)

    key: str
    value: Any

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InstructionEntryInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "InstructionEntryInfo.key")
        value = data.get("value")
        self.value = value
        return self
