from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MailboxDeleteResult(Model):
    _wire: ClassVar = {"action": "action", "changed": "changed", "message_id": "messageID", "event_id": "eventID"}

    action: Literal["delete"] = "delete"
    changed: bool
    message_id: str
    event_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MailboxDeleteResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = cast(Any, value) if type(value) is str else mismatch(value, "MailboxDeleteResult.action")
        value = data.get("changed")
        self.changed = value if type(value) is bool else mismatch(value, "MailboxDeleteResult.changed")
        value = data.get("messageID")
        self.message_id = value if type(value) is str else mismatch(value, "MailboxDeleteResult.message_id")
        value = data.get("eventID")
        self.event_id = (
            value if type(value) is str or value is None else mismatch(value, "MailboxDeleteResult.event_id")
        )
        return self
