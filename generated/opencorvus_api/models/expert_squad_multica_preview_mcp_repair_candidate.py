from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMcpRepairCandidate(Model):
    _wire: ClassVar = {
        "agent_id": "agentID",
        "source_name": "sourceName",
        "target": "target",
        "target_tool_refs": "targetToolRefs",
    }

    agent_id: str
    source_name: str
    target: Literal["opencorvus-browser"] = "opencorvus-browser"
    target_tool_refs: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMcpRepairCandidate")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agentID")
        self.agent_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpRepairCandidate.agent_id")
        )
        value = data.get("sourceName")
        self.source_name = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewMcpRepairCandidate.source_name")
        )
        value = data.get("target")
        self.target = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMcpRepairCandidate.target")
        )
        value = data.get("targetToolRefs")
        self.target_tool_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadMulticaPreviewMcpRepairCandidate.target_tool_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewMcpRepairCandidate.target_tool_refs")
        )
        return self
