from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionRejectInteraction(Model):
    _wire: ClassVar = {"action": "action", "interaction_id": "interactionID", "message": "message"}

    action: Literal["reject_interaction"] = "reject_interaction"
    interaction_id: str
    message: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionRejectInteraction")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("action")
        self.action = (
            cast(Any, value) if type(value) is str else mismatch(value, "ControlActionRejectInteraction.action")
        )
        value = data.get("interactionID")
        self.interaction_id = (
            value if type(value) is str else mismatch(value, "ControlActionRejectInteraction.interaction_id")
        )
        value = data.get("message")
        self.message = (
            value if type(value) is str or value is None else mismatch(value, "ControlActionRejectInteraction.message")
        )
        return self
