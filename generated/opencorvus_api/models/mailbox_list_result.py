from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MailboxListResult(Model):
    _wire: ClassVar = {
        "active_count": "activeCount",
        "archived_count": "archivedCount",
        "items": "items",
        "next_cursor": "nextCursor",
        "unread_count": "unreadCount",
    }
    _required: ClassVar = ("next_cursor",)

    active_count: int
    archived_count: int
    items: list[_models.MailboxItem]
    next_cursor: _models.MailboxListNextCursor | None
    unread_count: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MailboxListResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activeCount")
        self.active_count = value if type(value) in NUMBER else mismatch(value, "MailboxListResult.active_count")
        value = data.get("archivedCount")
        self.archived_count = value if type(value) in NUMBER else mismatch(value, "MailboxListResult.archived_count")
        value = data.get("items")
        self.items = (
            [_models.MailboxItem.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "MailboxListResult.items")
        )
        value = data.get("nextCursor")
        self.next_cursor = (
            _models.MailboxListNextCursor.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "MailboxListResult.next_cursor")
        )
        value = data.get("unreadCount")
        self.unread_count = value if type(value) in NUMBER else mismatch(value, "MailboxListResult.unread_count")
        return self
