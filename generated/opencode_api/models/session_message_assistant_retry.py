from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageAssistantRetry(Model):
    _wire: ClassVar = {"at": "at", "attempt": "attempt", "error": "error"}

    at: float
    attempt: int
    error: _models.SessionStructuredError

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageAssistantRetry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("at")
        self.at = value if type(value) in NUMBER else mismatch(value, "SessionMessageAssistantRetry.at")
        value = data.get("attempt")
        self.attempt = value if type(value) in NUMBER else mismatch(value, "SessionMessageAssistantRetry.attempt")
        value = data.get("error")
        self.error = _models.SessionStructuredError.from_dict(value)
        return self
