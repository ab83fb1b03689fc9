from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionAgentSelectedData(Model):
    _wire: ClassVar = {"agent": "agent", "session_id": "sessionID", "previous": "previous"}

    agent: str
    session_id: str
    previous: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionAgentSelectedData")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent")
        self.agent = value if type(value) is str else mismatch(value, "EventSessionAgentSelectedData.agent")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "EventSessionAgentSelectedData.session_id")
        value = data.get("previous")
        self.previous = (
            value if type(value) is str or value is None else mismatch(value, "EventSessionAgentSelectedData.previous")
        )
        return self
