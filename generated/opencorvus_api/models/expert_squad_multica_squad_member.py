from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExpertSquadMulticaSquadMember(Model):
    _wire: ClassVar = {"member_id": "member_id", "member_type": "member_type", "role": "role"}

    member_id: str
    member_type: Literal["agent", "member"] | str
    role: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExpertSquadMulticaSquadMember")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("member_id")
        self.member_id = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquadMember.member_id")
        value = data.get("member_type")
        self.member_type = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquadMember.member_type")
        value = data.get("role")
        self.role = value if type(value) is str else mismatch(value, "ExpertSquadMulticaSquadMember.role")
        return self
