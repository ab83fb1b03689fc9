from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionReplyInteraction(Model):
    _wire: ClassVar = {"action": "action", "interaction_id": "interactionID", "message": "message", "reply": "reply"}

    action: Literal["reply_interaction"] = "reply_interaction"
    interaction_id: str
    message: str | None = None
    reply: Literal["once", "always"] | str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionReplyInteraction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = (
            cast(Any, value) if type(value) is str else mismatch(value, "ControlActionReplyInteraction.action")
        )
        value = data.get("interactionID")
        self.interaction_id = (
            value if type(value) is str else mismatch(value, "ControlActionReplyInteraction.interaction_id")
        )
        value = data.get("message")
        self.message = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionReplyInteraction.message")
        )
        value = data.get("reply")
        self.reply = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionReplyInteraction.reply")
        )
        return self
