from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMappingVirtualWorkflowNode(Model):
    _wire: ClassVar = {"depends_on": "depends_on", "description": "description", "source_agent_id": "source_agent_id"}

    depends_on: list[str]
    description: str
    source_agent_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMappingVirtualWorkflowNode")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("depends_on")
        self.depends_on = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadMulticaPreviewMappingVirtualWorkflowNode.depends_on")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewMappingVirtualWorkflowNode.depends_on")
        )
        value = data.get("description")
        self.description = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingVirtualWorkflowNode.description")
        )
        value = data.get("source_agent_id")
        self.source_agent_id = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadMulticaPreviewMappingVirtualWorkflowNode.source_agent_id")
        )
        return self
