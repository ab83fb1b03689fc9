from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskSessionConversation(Model):
    _wire: ClassVar = {
        "events": "events",
        "history": "history",
        "last_live_sequence": "lastLiveSequence",
        "live_epoch": "liveEpoch",
        "removed_message_ids": "removedMessageIDs",
        "transcript": "transcript",
        "transcript_mode": "transcriptMode",
        "view": "view",
    }

    events: list[_models.TaskEvent]
    history: _models.HistoryCursor
    last_live_sequence: int
    live_epoch: int
    removed_message_ids: list[str]
    transcript: list[_models.MessageWithParts]
    transcript_mode: Literal["snapshot", "delta"] | str
    view: _models.ConversationView

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskSessionConversation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("events")
        self.events = (
            [_models.TaskEvent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskSessionConversation.events")
        )
        value = data.get("history")
        self.history = _models.HistoryCursor.from_dict(value)
        value = data.get("lastLiveSequence")
        self.last_live_sequence = (
            value if type(value) in NUMBER else mismatch(value, "TaskSessionConversation.last_live_sequence")
        )
        value = data.get("liveEpoch")
        self.live_epoch = value if type(value) in NUMBER else mismatch(value, "TaskSessionConversation.live_epoch")
        value = data.get("removedMessageIDs")
        self.removed_message_ids = (
            [
                item if type(item) is str else mismatch(item, "TaskSessionConversation.removed_message_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "TaskSessionConversation.removed_message_ids")
        )
        value = data.get("transcript")
        self.transcript = (
            [_models.MessageWithParts.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskSessionConversation.transcript")
        )
        value = data.get("transcriptMode")
        self.transcript_mode = (
            value if type(value) is str else mismatch(value, "TaskSessionConversation.transcript_mode")
        )
        value = data.get("view")
        self.view = _models.ConversationView.from_dict(value)
        return self
