from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class OwnedPromptSession(Model):
    _wire: ClassVar = {"kind": "kind", "last_activity_ms": "lastActivityMs", "session_id": "sessionID"}

    kind: str
    last_activity_ms: float
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "OwnedPromptSession")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "OwnedPromptSession.kind")
        value = data.get("lastActivityMs")
        self.last_activity_ms = (
            value if type(value) in NUMBER else mismatch(value, "OwnedPromptSession.last_activity_ms")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "OwnedPromptSession.session_id")
        return self
