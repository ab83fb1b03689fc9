from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionRetryScheduledData(Model):
    _wire: ClassVar = {
        "assistant_message_id": "assistantMessageID",
        "at": "at",
        "attempt": "attempt",
        "error": "error",
        "session_id": "sessionID",
    }

    assistant_message_id: str
    at: float
    attempt: float
    error: _models.SessionStructuredError
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionRetryScheduledData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionRetryScheduledData.assistant_message_id")
        )
        value = data.get("at")
        self.at = value if type(value) in NUMBER else mismatch(value, "EventSessionRetryScheduledData.at")
        value = data.get("attempt")
        self.attempt = value if type(value) in NUMBER else mismatch(value, "EventSessionRetryScheduledData.attempt")
        value = data.get("error")
        self.error = _models.SessionStructuredError.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionRetryScheduledData.session_id")
        return self
