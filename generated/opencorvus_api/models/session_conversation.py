from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionConversation(Model):
    _wire: ClassVar = {
        "agent_view": "agentView",
        "board": "board",
        "events": "events",
        "history": "history",
        "pending_questions": "pendingQuestions",
        "transcript": "transcript",
        "turn_artifacts": "turnArtifacts",
        "view": "view",
    }

    agent_view: _models.AgentView
    board: _models.SessionConversationBoard
    events: list[_models.SessionEvent]
    history: _models.HistoryCursor
    pending_questions: list[_models.PendingQuestion]
    transcript: list[_models.MessageWithParts]
    turn_artifacts: list[_models.TurnArtifacts]
    view: _models.ConversationView

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionConversation")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentView")
        self.agent_view = _models.AgentView.from_dict(value)
        value = data.get("board")
        self.board = _models.SessionConversationBoard.from_dict(value)
        value = data.get("events")
        self.events = (
            [_models.SessionEvent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionConversation.events")
        )
        value = data.get("history")
        self.history = _models.HistoryCursor.from_dict(value)
        value = data.get("pendingQuestions")
        self.pending_questions = (
            [_models.PendingQuestion.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionConversation.pending_questions")
        )
        value = data.get("transcript")
        self.transcript = (
            [_models.MessageWithParts.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionConversation.transcript")
        )
        value = data.get("turnArtifacts")
        self.turn_artifacts = (
            [_models.TurnArtifacts.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionConversation.turn_artifacts")
        )
        value = data.get("view")
        self.view = _models.ConversationView.from_dict(value)
        return self
