from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogActiveSkillProjection(Model):
    _wire: ClassVar = {
        "active_squad_id": "active_squad_id",
        "built_in": "built_in",
        "production_grants": "production_grants",
        "production_skill_names": "production_skill_names",
        "projected_agent_ids": "projected_agent_ids",
        "projected_skill_names": "projected_skill_names",
        "projected_tool_ids": "projected_tool_ids",
        "projection_hash": "projection_hash",
        "selector_skill_names": "selector_skill_names",
    }

    active_squad_id: str
    built_in: bool
    production_grants: list[_models.ExpertSquadCatalogActiveSkillProjectionProductionGrant]
    production_skill_names: list[str]
    projected_agent_ids: list[str]
    projected_skill_names: list[str]
    projected_tool_ids: list[str]
    projection_hash: str
    selector_skill_names: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogActiveSkillProjection")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("active_squad_id")
        self.active_squad_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.active_squad_id")
        )
        value = data.get("built_in")
        self.built_in = (
            value if type(value) is bool else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.built_in")
        )
        value = data.get("production_grants")
        self.production_grants = (
            [_models.ExpertSquadCatalogActiveSkillProjectionProductionGrant.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.production_grants")
        )
        value = data.get("production_skill_names")
        self.production_skill_names = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveSkillProjection.production_skill_names")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.production_skill_names")
        )
        value = data.get("projected_agent_ids")
        self.projected_agent_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveSkillProjection.projected_agent_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.projected_agent_ids")
        )
        value = data.get("projected_skill_names")
        self.projected_skill_names = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveSkillProjection.projected_skill_names")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.projected_skill_names")
        )
        value = data.get("projected_tool_ids")
        self.projected_tool_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveSkillProjection.projected_tool_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.projected_tool_ids")
        )
        value = data.get("projection_hash")
        self.projection_hash = (
            value if type(value) is str else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.projection_hash")
        )
        value = data.get("selector_skill_names")
        self.selector_skill_names = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveSkillProjection.selector_skill_names")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjection.selector_skill_names")
        )
        return self
