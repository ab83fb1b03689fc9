from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionTopologyNode(Model):
    _wire: ClassVar = {
        "agent": "agent",
        "kind": "kind",
        "order_key": "orderKey",
        "session_id": "sessionID",
        "time": "time",
        "parent_agent_session_id": "parentAgentSessionID",
        "parent_session_id": "parentSessionID",
        "title": "title",
    }

    agent: str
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
    order_key: str
    session_id: str
    time: _models.Timestamps
    parent_agent_session_id: str | None = None
    parent_session_id: str | None = None
    title: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionTopologyNode")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "SessionTopologyNode.agent")
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "SessionTopologyNode.kind")
        value = data.get("orderKey")
        self.order_key = value if type(value) is str else mismatch(value, "SessionTopologyNode.order_key")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "SessionTopologyNode.session_id")
        value = data.get("time")
        self.time = _models.Timestamps.from_dict(value)
        value = data.get("parentAgentSessionID")
        self.parent_agent_session_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "SessionTopologyNode.parent_agent_session_id")
        )
        value = data.get("parentSessionID")
        self.parent_session_id = (
            value if type(value) is str or value is None else mismatch(value, "SessionTopologyNode.parent_session_id")
        )
        value = data.get("title")
        self.title = value if type(value) is str or value is None else mismatch(value, "SessionTopologyNode.title")
        return self
