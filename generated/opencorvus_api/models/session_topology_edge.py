from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionTopologyEdge(Model):
    _wire: ClassVar = {
        "from_session_id": "fromSessionID",
        "relation": "relation",
        "to_session_id": "toSessionID",
        "via_session_ids": "viaSessionIDs",
    }

    from_session_id: str
    relation: Literal["agent_call"] = "agent_call"
    to_session_id: str
    via_session_ids: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionTopologyEdge")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("fromSessionID")
        self.from_session_id = value if type(value) is str else mismatch(value, "SessionTopologyEdge.from_session_id")
        value = data.get("relation")
        self.relation = cast(Any, value) if type(value) is str else mismatch(value, "SessionTopologyEdge.relation")
        value = data.get("toSessionID")
        self.to_session_id = value if type(value) is str else mismatch(value, "SessionTopologyEdge.to_session_id")
        value = data.get("viaSessionIDs")
        self.via_session_ids = (
            [item if type(item) is str else mismatch(item, "SessionTopologyEdge.via_session_ids") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SessionTopologyEdge.via_session_ids")
        )
        return self
