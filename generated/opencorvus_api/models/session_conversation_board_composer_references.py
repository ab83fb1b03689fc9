from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionConversationBoardComposerReferences(Model):
    _wire: ClassVar = {
        "expert_squad_ids": "expertSquadIDs",
        "mission_skill_names": "missionSkillNames",
        "skill_names": "skillNames",
    }

    expert_squad_ids: list[str]
    mission_skill_names: list[str]
    skill_names: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionConversationBoardComposerReferences")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("expertSquadIDs")
        self.expert_squad_ids = (
            [
                item
                if type(item) is str
                else mismatch(item, "SessionConversationBoardComposerReferences.expert_squad_ids")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "SessionConversationBoardComposerReferences.expert_squad_ids")
        )
        value = data.get("missionSkillNames")
        self.mission_skill_names = (
            [
                item
                if type(item) is str
                else mismatch(item, "SessionConversationBoardComposerReferences.mission_skill_names")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "SessionConversationBoardComposerReferences.mission_skill_names")
        )
        value = data.get("skillNames")
        self.skill_names = (
            [
                item if type(item) is str else mismatch(item, "SessionConversationBoardComposerReferences.skill_names")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "SessionConversationBoardComposerReferences.skill_names")
        )
        return self
