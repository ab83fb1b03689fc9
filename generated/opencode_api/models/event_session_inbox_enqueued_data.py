from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionInboxEnqueuedData(Model):
    _wire: ClassVar = {"inbox_id": "inboxID", "item": "item", "session_id": "sessionID"}

    inbox_id: str
    item: _models.InboxItem
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionInboxEnqueuedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("inboxID")
        self.inbox_id = value if type(value) is str else mismatch(value, "EventSessionInboxEnqueuedData.inbox_id")
        value = data.get("item")
        self.item = (
            _unions.inbox_item(value) if type(value) is dict else mismatch(value, "EventSessionInboxEnqueuedData.item")
        )
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionInboxEnqueuedData.session_id")
        return self
