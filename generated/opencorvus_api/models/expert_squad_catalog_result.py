from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from .. import unions as _unions
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogResult(Model):
    _wire: ClassVar = {
        "active": "active",
        "active_agent_projection": "active_agent_projection",
        "active_skill_projection": "active_skill_projection",
        "default": "default",
        "launch_catalog_revision": "launch_catalog_revision",
        "scope": "scope",
    }

    active: _models.ExpertSquadCatalogActive
    active_agent_projection: _models.ExpertSquadCatalogActiveAgentProjection
    active_skill_projection: _models.ExpertSquadCatalogActiveSkillProjection
    default: str
    launch_catalog_revision: str
    scope: _models.ExpertSquadCatalogScope

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("active")
        self.active = _models.ExpertSquadCatalogActive.from_dict(value)
        value = data.get("active_agent_projection")
        self.active_agent_projection = _models.ExpertSquadCatalogActiveAgentProjection.from_dict(value)
        value = data.get("active_skill_projection")
        self.active_skill_projection = _models.ExpertSquadCatalogActiveSkillProjection.from_dict(value)
        value = data.get("default")
        self.default = value if type(value) is str else mismatch(value, "ExpertSquadCatalogResult.default")
        value = data.get("launch_catalog_revision")
        self.launch_catalog_revision = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogResult.launch_catalog_revision")
        )
        value = data.get("scope")
        self.scope = (
            _unions.expert_squad_catalog_scope(value)
            if type(value) is dict
            else mismatch(value, "ExpertSquadCatalogResult.scope")
        )
        return self
