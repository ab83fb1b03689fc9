from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogActiveAgentProjection(Model):
    _wire: ClassVar = {
        "agents": "agents",
        "projection_hash": "projection_hash",
        "prompt_profile_active": "prompt_profile_active",
        "scheduler_projection_hash": "scheduler_projection_hash",
        "source_expert_squad_id": "source_expert_squad_id",
        "virtual_workflows": "virtual_workflows",
    }

    agents: list[_models.ExpertSquadCatalogActiveAgentProjectionAgent]
    projection_hash: str
    prompt_profile_active: str
    scheduler_projection_hash: str
    source_expert_squad_id: str
    virtual_workflows: dict[str, _models.VirtualWorkflow]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogActiveAgentProjection")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agents")
        self.agents = (
            [_models.ExpertSquadCatalogActiveAgentProjectionAgent.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjection.agents")
        )
        value = data.get("projection_hash")
        self.projection_hash = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogActiveAgentProjection.projection_hash")
        )
        value = data.get("prompt_profile_active")
        self.prompt_profile_active = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjection.prompt_profile_active")
        )
        value = data.get("scheduler_projection_hash")
        self.scheduler_projection_hash = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjection.scheduler_projection_hash")
        )
        value = data.get("source_expert_squad_id")
        self.source_expert_squad_id = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjection.source_expert_squad_id")
        )
        value = data.get("virtual_workflows")
        self.virtual_workflows = (
            {key: _models.VirtualWorkflow.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ExpertSquadCatalogActiveAgentProjection.virtual_workflows")
        )
        return self
