from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMappingMcpOmission(Model):
    _wire: ClassVar = {
        "reason": "reason",
        "source_agent_id": "source_agent_id",
        "source_server_name": "source_server_name",
    }

    reason: str
    source_agent_id: str
    source_server_name: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMappingMcpOmission")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("reason")
        self.reason = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMappingMcpOmission.reason")
        )
        value = data.get("source_agent_id")
        self.source_agent_id = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingMcpOmission.source_agent_id")
        )
        value = data.get("source_server_name")
        self.source_server_name = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingMcpOmission.source_server_name")
        )
        return self
