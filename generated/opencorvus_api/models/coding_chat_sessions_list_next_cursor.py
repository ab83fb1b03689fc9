from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CodingChatSessionsListNextCursor(Model):
    _wire: ClassVar = {"session_id": "sessionID", "updated": "updated"}

    session_id: str
    updated: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CodingChatSessionsListNextCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("sessionID")
        self.session_id = (
            value if type(value) is str else mismatch(value, "CodingChatSessionsListNextCursor.session_id")
        )
        value = data.get("updated")
        self.updated = value if type(value) in NUMBER else mismatch(value, "CodingChatSessionsListNextCursor.updated")
        return self
