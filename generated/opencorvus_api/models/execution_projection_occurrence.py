from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExecutionProjectionOccurrence(Model):
    _wire: ClassVar = {
        "agent": "agent",
        "events": "events",
        "input_message_id": "inputMessageID",
        "kind": "kind",
        "session_id": "sessionID",
        "latest": "latest",
        "prepared_at": "preparedAt",
    }

    agent: str
    events: list[_models.ExecutionProjectionOccurrenceEvent]
    input_message_id: str
    kind: (
        Literal[
            "root",
            "orchestrator",
            "assistant",
            "mission",
            "delegated-worker",
            "intent-analysis",
            "requirements",
            "frontend-design",
            "architect",
            "goal-workload-analyst",
            "integrity",
            "fact-check",
            "build",
            "explore",
            "deep-research",
            "frontend-research",
            "visual-qa",
            "system",
        ]
        | str
    )
    session_id: str
    latest: _models.ExecutionProjectionOccurrenceEvent | None = None
    prepared_at: int | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExecutionProjectionOccurrence")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "ExecutionProjectionOccurrence.agent")
        value = data.get("events")
        self.events = (
            [_models.ExecutionProjectionOccurrenceEvent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExecutionProjectionOccurrence.events")
        )
        value = data.get("inputMessageID")
        self.input_message_id = (
            value if type(value) is str else mismatch(value, "ExecutionProjectionOccurrence.input_message_id")
        )
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "ExecutionProjectionOccurrence.kind")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "ExecutionProjectionOccurrence.session_id")
        value = data.get("latest")
        self.latest = None if value is None else _models.ExecutionProjectionOccurrenceEvent.from_dict(value)
        value = data.get("preparedAt")
        self.prepared_at = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "ExecutionProjectionOccurrence.prepared_at")
        )
        return self
