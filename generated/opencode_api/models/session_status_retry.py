from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatusRetry(Model):
    _wire: ClassVar = {"type": "type", "attempt": "attempt", "message": "message", "next": "next", "action": "action"}

    type: Literal["retry"] = "retry"
    attempt: float
    message: str
    next: float
    action: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatusRetry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionStatusRetry.type")
        value = data.get("attempt")
        self.attempt = value if type(value) in NUMBER else mismatch(value, "SessionStatusRetry.attempt")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "SessionStatusRetry.message")
        value = data.get("next")
        self.next = value if type(value) in NUMBER else mismatch(value, "SessionStatusRetry.next")
        value = data.get("action")
        self.action = value if type(value) is dict or value is None else mismatch(value, "SessionStatusRetry.action")
        return self
