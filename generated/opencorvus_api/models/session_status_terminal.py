from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatusTerminal(Model):
    _wire: ClassVar = {"type": "type", "reason": "reason", "error": "error"}

    type: Literal["terminal"] = "terminal"
    reason: Literal["completed", "coordinated", "error", "aborted"] | str
    error: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatusTerminal")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionStatusTerminal.type")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "SessionStatusTerminal.reason")
        value = data.get("error")
        self.error = value if type(value) is str or value is None else mismatch(value, "SessionStatusTerminal.error")
        return self
