from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMcpOmission(Model):
    _wire: ClassVar = {"agent_id": "agentID", "reason": "reason", "source_name": "sourceName"}

    agent_id: str
    reason: str
    source_name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMcpOmission")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpOmission.agent_id")
        )
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpOmission.reason")
        value = data.get("sourceName")
        self.source_name = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpOmission.source_name")
        )
        return self
