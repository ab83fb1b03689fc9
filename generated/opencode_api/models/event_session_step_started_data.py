from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionStepStartedData(Model):
    _wire: ClassVar = {
        "agent": "agent",
        "assistant_message_id": "assistantMessageID",
        "model": "model",
        "session_id": "sessionID",
        "started": "started",
        "snapshot": "snapshot",
    }

    agent: str
    assistant_message_id: str
    model: _models.ModelRef
    session_id: str
    started: float
    snapshot: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionStepStartedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "EventSessionStepStartedData.agent")
        value = data.get("assistantMessageID")
        self.assistant_message_id = (
            value if type(value) is str else mismatch(value, "EventSessionStepStartedData.assistant_message_id")
        )
        value = data.get("model")
        self.model = _models.ModelRef.from_dict(value)
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionStepStartedData.session_id")
        value = data.get("started")
        self.started = value if type(value) in NUMBER else mismatch(value, "EventSessionStepStartedData.started")
        value = data.get("snapshot")
        self.snapshot = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionStepStartedData.snapshot")
        )
        return self
