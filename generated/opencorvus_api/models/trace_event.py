from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TraceEvent(Model):
    _wire: ClassVar = {
        "kind": "kind",
        "ts": "ts",
        "agent_mode": "agentMode",
        "agent_name": "agentName",
        "domain": "domain",
        "parent_session_id": "parentSessionID",
        "payload": "payload",
        "session_id": "sessionID",
        "task_id": "taskID",
    }

    kind: str
    ts: float
    agent_mode: str | None = None
    agent_name: str | None = None
    domain: str | None = None
    parent_session_id: str | None = None
    payload: dict[str, Any] | None = None
    session_id: str | None = None
    task_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TraceEvent")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "TraceEvent.kind")
        value = data.get("ts")
        self.ts = value if type(value) in NUMBER else mismatch(value, "TraceEvent.ts")
        value = data.get("agentMode")
        self.agent_mode = value if type(value) is str or value is None else mismatch(value, "TraceEvent.agent_mode")
        value = data.get("agentName")
        self.agent_name = value if type(value) is str or value is None else mismatch(value, "TraceEvent.agent_name")
        value = data.get("domain")
        self.domain = value if type(value) is str or value is None else mismatch(value, "TraceEvent.domain")
        value = data.get("parentSessionID")
        self.parent_session_id = (
            value if type(value) is str or value is None else mismatch(value, "TraceEvent.parent_session_id")
        )
        value = data.get("payload")
        self.payload = value if type(value) is dict or value is None else mismatch(value, "TraceEvent.payload")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str or value is None else mismatch(value, "TraceEvent.session_id")
        value = data.get("taskID")
        self.task_id = value if type(value) is str or value is None else mismatch(value, "TraceEvent.task_id")
        return self
