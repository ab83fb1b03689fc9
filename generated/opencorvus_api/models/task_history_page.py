from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TaskHistoryPage(Model):
    _wire: ClassVar = {"events": "events", "history": "history", "transcript": "transcript", "view": "view"}

    events: list[_models.TaskEvent]
    history: _models.HistoryCursor
    transcript: list[_models.MessageWithParts]
    view: _models.ConversationView

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TaskHistoryPage")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("events")
        self.events = (
            [_models.TaskEvent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskHistoryPage.events")
        )
        value = data.get("history")
        self.history = _models.HistoryCursor.from_dict(value)
        value = data.get("transcript")
        self.transcript = (
            [_models.MessageWithParts.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "TaskHistoryPage.transcript")
        )
        value = data.get("view")
        self.view = _models.ConversationView.from_dict(value)
        return self
