from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStructuredError(Model):
    _wire: ClassVar = {
        "type": "type",
        "message": "message",
        "response": "response",
        "retry_after_ms": "retryAfterMs",
        "status": "status",
    }

    type: str
    message: str
    response: _models.SessionStructuredErrorResponse | None = None
    retry_after_ms: int | None = None
    status: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStructuredError")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "SessionStructuredError.type")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "SessionStructuredError.message")
        value = data.get("response")
        self.response = None if value is None else _models.SessionStructuredErrorResponse.from_dict(value)
        value = data.get("retryAfterMs")
        self.retry_after_ms = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "SessionStructuredError.retry_after_ms")
        )
        value = data.get("status")
        self.status = (
            value if type(value) in NUMBER or value is None else mismatch(value, "SessionStructuredError.status")
        )
        return self
