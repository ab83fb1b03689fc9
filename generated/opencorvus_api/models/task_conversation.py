from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskConversation(Model):
    _wire: ClassVar = {
        "agent_view": "agentView",
        "board": "board",
        "event_replay": "eventReplay",
        "events": "events",
        "history": "history",
        "last_sequence": "lastSequence",
        "message_watermark": "messageWatermark",
        "transcript": "transcript",
        "turn_artifacts": "turnArtifacts",
        "view": "view",
    }

    agent_view: _models.AgentView
    board: _models.TaskBoard
    event_replay: _models.EventReplay
    events: list[_models.TaskEvent]
    history: _models.HistoryCursor
    last_sequence: int
    message_watermark: float
    transcript: list[_models.MessageWithParts]
    turn_artifacts: list[_models.TurnArtifacts]
    view: _models.ConversationView

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskConversation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentView")
        self.agent_view = _models.AgentView.from_dict(value)
        value = data.get("board")
        self.board = _models.TaskBoard.from_dict(value)
        value = data.get("eventReplay")
        self.event_replay = _models.EventReplay.from_dict(value)
        value = data.get("events")
        self.events = (
            [_models.TaskEvent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskConversation.events")
        )
        value = data.get("history")
        self.history = _models.HistoryCursor.from_dict(value)
        value = data.get("lastSequence")
        self.last_sequence = value if type(value) in NUMBER else mismatch(value, "TaskConversation.last_sequence")
        value = data.get("messageWatermark")
        self.message_watermark = (
            value if type(value) in NUMBER else mismatch(value, "TaskConversation.message_watermark")
        )
        value = data.get("transcript")
        self.transcript = (
            [_models.MessageWithParts.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskConversation.transcript")
        )
        value = data.get("turnArtifacts")
        self.turn_artifacts = (
            [_models.TurnArtifacts.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskConversation.turn_artifacts")
        )
        value = data.get("view")
        self.view = _models.ConversationView.from_dict(value)
        return self
