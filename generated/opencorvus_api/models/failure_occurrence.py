from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class FailureOccurrence(Model):
    _wire: ClassVar = {
        "assistant_message_id": "assistant_message_id",
        "error_name": "error_name",
        "session_id": "session_id",
    }

    assistant_message_id: str
    error_name: str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "FailureOccurrence")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistant_message_id")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "FailureOccurrence.assistant_message_id")
        )
        value = data.get("error_name")
        self.error_name = value if type(value) is str else mismatch(value, "FailureOccurrence.error_name")
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "FailureOccurrence.session_id")
        return self
