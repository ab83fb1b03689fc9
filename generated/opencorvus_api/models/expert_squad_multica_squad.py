from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaSquad(Model):
    _wire: ClassVar = {
        "id": "id",
        "archived_at": "archived_at",
        "archived_by": "archived_by",
        "avatar_url": "avatar_url",
        "created_at": "created_at",
        "creator_id": "creator_id",
        "description": "description",
        "installed": "installed",
        "instructions": "instructions",
        "leader_id": "leader_id",
        "member_count": "member_count",
        "members": "members",
        "name": "name",
        "updated_at": "updated_at",
        "workspace_id": "workspace_id",
    }
    _required: ClassVar = (
        "archived_at",
        "archived_by",
        "avatar_url",
    )

    id: str
    archived_at: str | None
    archived_by: str | None
    avatar_url: str | None
    created_at: str
    creator_id: str
    description: str
    installed: bool
    instructions: str
    leader_id: str
    member_count: int
    members: list[_models.ExpertSquadMulticaSquadMember]
    name: str
    updated_at: str
    workspace_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaSquad")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.id")
        value = data.get("archived_at")
        self.archived_at = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadMulticaSquad.archived_at")
        )
        value = data.get("archived_by")
        self.archived_by = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadMulticaSquad.archived_by")
        )
        value = data.get("avatar_url")
        self.avatar_url = (
            value if type(value) is str or value is None else mismatch(value, "ExpertSquadMulticaSquad.avatar_url")
        )
        value = data.get("created_at")
        self.created_at = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.created_at")
        value = data.get("creator_id")
        self.creator_id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.creator_id")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.description")
        value = data.get("installed")
        self.installed = value if type(value) is bool else mismatch(value, "ExpertSquadMulticaSquad.installed")
        value = data.get("instructions")
        self.instructions = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.instructions")
        value = data.get("leader_id")
        self.leader_id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.leader_id")
        value = data.get("member_count")
        self.member_count = value if type(value) in NUMBER else mismatch(value, "ExpertSquadMulticaSquad.member_count")
        value = data.get("members")
        self.members = (
            [_models.ExpertSquadMulticaSquadMember.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "ExpertSquadMulticaSquad.members")
        )
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.name")
        value = data.get("updated_at")
        self.updated_at = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.updated_at")
        value = data.get("workspace_id")
        self.workspace_id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquad.workspace_id")
        return self
