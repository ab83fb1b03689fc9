from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MailboxListNextCursor(Model):
    _wire: ClassVar = {"id": "id", "created_at": "createdAt"}

    id: str
    created_at: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MailboxListNextCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "MailboxListNextCursor.id")
        value = data.get("createdAt")
        self.created_at = value if type(value) in NUMBER else mismatch(value, "MailboxListNextCursor.created_at")
        return self
