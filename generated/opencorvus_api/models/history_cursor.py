from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class HistoryCursor(Model):
    _wire: ClassVar = {
        "has_more": "hasMore",
        "limit": "limit",
        "oldest_order_key": "oldestOrderKey",
        "oldest_timestamp": "oldestTimestamp",
        "oldest_message_id": "oldestMessageID",
    }
    _required: ClassVar = (
        "oldest_order_key",
        "oldest_timestamp",
    )

    has_more: bool
    limit: int
    oldest_order_key: str | None
    oldest_timestamp: float | None
    oldest_message_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "HistoryCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("hasMore")
        self.has_more = value if type(value) is bool else mismatch(value, "HistoryCursor.has_more")
        value = data.get("limit")
        self.limit = value if type(value) in NUMBER else mismatch(value, "HistoryCursor.limit")
        value = data.get("oldestOrderKey")
        self.oldest_order_key = (
            value if type(value) is str or value is None else mismatch(value, "HistoryCursor.oldest_order_key")
        )
        value = data.get("oldestTimestamp")
        self.oldest_timestamp = (
            value if type(value) in NUMBER or value is None else mismatch(value, "HistoryCursor.oldest_timestamp")
        )
        value = data.get("oldestMessageID")
        self.oldest_message_id = (
            value if type(value) is str or value is None else mismatch(value, "HistoryCursor.oldest_message_id")
        )
        return self
