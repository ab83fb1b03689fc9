from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaPreviewSkill(Model):
    _wire: ClassVar = {
        "id": "id",
        "enabled_agent_ids": "enabledAgentIDs",
        "name": "name",
        "supporting_files": "supportingFiles",
        "target_skill_id": "targetSkillID",
    }

    id: str
    enabled_agent_ids: list[str]
    name: str
    supporting_files: list[str]
    target_skill_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaPreviewSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewSkill.id")
        value = data.get("enabledAgentIDs")
        self.enabled_agent_ids = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMulticaPreviewSkill.enabled_agent_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewSkill.enabled_agent_ids")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewSkill.name")
        value = data.get("supportingFiles")
        self.supporting_files = (
            [
                item if type(item) is str else mismatch(item, "ExpertSquadMulticaPreviewSkill.supporting_files")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaPreviewSkill.supporting_files")
        )
        value = data.get("targetSkillID")
        self.target_skill_id = (
            value if type(value) is str else mismatch(value, "ExpertSquadMulticaPreviewSkill.target_skill_id")
        )
        return self
