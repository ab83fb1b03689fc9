from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EvidenceLocatorSession(Model):
    _wire: ClassVar = {"session_id": "session_id", "source": "source"}

    session_id: str
    source: Literal["session"] = "session"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EvidenceLocatorSession")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("session_id")
        self.session_id = value if type(value) is str else mismatch(value, "EvidenceLocatorSession.session_id")
        value = data.get("source")
        self.source = cast(Any, value) if type(value) is str else mismatch(value, "EvidenceLocatorSession.source")
        return self
