from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExportSessionResult(Model):
    _wire: ClassVar = {"messages": "messages", "session": "session"}
    _required: ClassVar = ("session",)

    messages: list[Any]
    session: Any

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExportSessionResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("messages")
        self.messages = value if type(value) is list else mismatch(value, "ExportSessionResult.messages")
        value = data.get("session")
        self.session = value
        return self
