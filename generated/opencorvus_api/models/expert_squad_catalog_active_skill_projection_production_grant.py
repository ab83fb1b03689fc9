from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadCatalogActiveSkillProjectionProductionGrant(Model):
    _wire: ClassVar = {
        "agent_ids": "agent_ids",
        "authority": "authority",
        "kind": "kind",
        "ref": "ref",
        "skill": "skill",
        "source": "source",
    }

    agent_ids: list[str]
    authority: Literal["manifest", "operator"] | str
    kind: Literal["production"] = "production"
    ref: str
    skill: _models.ExpertSquadActiveSkillProjectionProductionGrantSkill
    source: Literal["default", "package"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadCatalogActiveSkillProjectionProductionGrant")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_ids")
        self.agent_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "ExpertSquadCatalogActiveSkillProjectionProductionGrant.agent_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjectionProductionGrant.agent_ids")
        )
        value = data.get("authority")
        self.authority = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjectionProductionGrant.authority")
        )
        value = data.get("kind")
        self.kind = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjectionProductionGrant.kind")
        )
        value = data.get("ref")
        self.ref = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjectionProductionGrant.ref")
        )
        value = data.get("skill")
        self.skill = _models.ExpertSquadActiveSkillProjectionProductionGrantSkill.from_dict(value)
        value = data.get("source")
        self.source = (
            value
            if type(value) is str
            else mismatch(value, "ExpertSquadCatalogActiveSkillProjectionProductionGrant.source")
        )
        return self
