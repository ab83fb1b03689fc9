from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChannelMessageWithMessage(Model):
    _wire: ClassVar = {
        "kind": "kind",
        "message": "message",
        "attachments": "attachments",
        "interaction_id": "interaction_id",
        "task_id": "task_id",
    }

    kind: Literal["panel_response", "interaction"] | str
    message: str
    attachments: Any = None
    interaction_id: str | None = None
    task_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChannelMessageWithMessage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "ChannelMessageWithMessage.kind")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "ChannelMessageWithMessage.message")
        value = data.get("attachments")
        self.attachments = value
        value = data.get("interaction_id")
        self.interaction_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "ChannelMessageWithMessage.interaction_id")
        )
        value = data.get("task_id")
        self.task_id = (
            value if type(value) is str or value is None else mismatch(value, "ChannelMessageWithMessage.task_id")
        )
        return self
