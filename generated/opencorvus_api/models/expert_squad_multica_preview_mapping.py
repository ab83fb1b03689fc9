from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewMapping(Model):
    _wire: ClassVar = {
        "agents": "agents",
        "mcp_omissions": "mcp_omissions",
        "mcp_replacements": "mcp_replacements",
        "virtual_workflows": "virtual_workflows",
    }

    agents: dict[str, _models.ExpertSquadMulticaPreviewMappingAgent]
    mcp_omissions: list[_models.ExpertSquadMulticaPreviewMappingMcpOmission]
    mcp_replacements: list[_models.ExpertSquadMulticaPreviewMappingMcpReplacement]
    virtual_workflows: dict[str, _models.ExpertSquadMulticaPreviewMappingVirtualWorkflow]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewMapping")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agents")
        self.agents = (
            {key: _models.ExpertSquadMulticaPreviewMappingAgent.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ExpertSquadMulticaPreviewMapping.agents")
        )
        value = data.get("mcp_omissions")
        self.mcp_omissions = (
            [_models.ExpertSquadMulticaPreviewMappingMcpOmission.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewMapping.mcp_omissions")
        )
        value = data.get("mcp_replacements")
        self.mcp_replacements = (
            [_models.ExpertSquadMulticaPreviewMappingMcpReplacement.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewMapping.mcp_replacements")
        )
        value = data.get("virtual_workflows")
        self.virtual_workflows = (
            {
                key: _models.ExpertSquadMulticaPreviewMappingVirtualWorkflow.from_dict(item)
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "ExpertSquadMulticaPreviewMapping.virtual_workflows")
        )
        return self
